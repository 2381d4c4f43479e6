import type { CorpusMetadata } from '../core/corpus-metadata'
import { InputError } from '../core/errors'
import { getLanguages, openSources, type ReadableSource } from './open-sources'
import type { CorpusSpec } from './source'

const GZIP_RATIO = 3.2

/** Reads only the start of a few files. */
export async function readCorpusFacts(spec: CorpusSpec): Promise<CorpusMetadata> {
  const languages = getLanguages(spec)
  const sources = await openSources(spec)
  const levels = await Promise.all(sources.map(({ source, format }) => format.detectAnnotation?.(source) ?? 'none'))
  return { languages, annotation: getCommonAnnotation(levels) }
}

/** The annotation level that all parts of a merged corpus share. */
export function getCommonAnnotation(levels: readonly CorpusMetadata['annotation'][]): CorpusMetadata['annotation'] {
  if (levels.includes('none') && levels.some((level) => level !== 'none')) {
    throw new InputError(
      'Annotated files cannot be merged with raw text, since their words would not match. Give all as raw text, ' +
        'or all annotated by one tagger.'
    )
  }
  return levels.includes('tagged') ? 'tagged' : levels[0]
}

/** Estimates the size of the text from the file sizes. */
export async function estimateCorpusBytes(spec: CorpusSpec): Promise<number> {
  return estimateTextBytes(await openSources(spec))
}

export function estimateTextBytes(sources: readonly ReadableSource[]): number {
  const estimates = sources.flatMap(({ source, format: { textRatio = 1 } }) =>
    source.files.flat().map(({ name, bytes }) => bytes * (/\.gz$/i.test(name) ? GZIP_RATIO : 1) * textRatio)
  )
  return Math.round(estimates.reduce((sum, bytes) => sum + bytes, 0))
}
