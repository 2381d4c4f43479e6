import { InputError } from '../../core/errors'
import type { CorpusSource } from '../../corpus/source'
import { isTableInput, toTableInput } from '../../io/table-input'
import type { SourceSpec } from './spec'

/** Maps the keys of an experiment file to those of the import stage's argument. */
export function toCorpusSource(entry: string | Partial<SourceSpec>): CorpusSource {
  const spec: Partial<SourceSpec> = typeof entry === 'string' ? { path: entry } : entry
  const { path, 'target-path': targetPath, 'swap-sides': swapSides, format, encoding, columns, header, pairs } = spec
  if (path === undefined) throw new InputError('A corpus needs "path": its file, or the folder of its source side.')
  const source = { path, targetPath, swapSides, format, encoding, columns, header }
  if (!isTableInput(pairs)) return { ...source, pairs }
  const { path: pairsFile, ...pairsOptions } = toTableInput(pairs)
  return { ...source, pairsFile, pairsOptions }
}

export function toSourceSpec({ targetPath, swapSides, pairsFile, pairsOptions, ...source }: CorpusSource): SourceSpec {
  const { path, format, encoding, columns, header } = source
  const hasOptions = Object.values(pairsOptions ?? {}).some((value) => value !== undefined)
  const pairs = pairsFile === undefined ? source.pairs : hasOptions ? { path: pairsFile, ...pairsOptions } : pairsFile
  return { path, 'target-path': targetPath, 'swap-sides': swapSides, format, encoding, columns, header, pairs }
}
