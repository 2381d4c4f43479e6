import path from 'node:path'
import { InputError } from '../core/errors'
import { type BySide, mapSides } from '../core/sides'
import { readPairList } from '../io/read-pair-list'
import { listFiles, readStats } from './files'
import { csvFormat } from './formats/csv'
import { type PathListing, resolveFormat, selectFormatFiles } from './formats/detect-format'
import type { Format, ResolvedSource } from './formats/format'
import { linesFormat, resolveTextFormat } from './formats/lines'
import { normaliseLanguage } from './languages'
import type { CorpusSource, CorpusSpec } from './source'

export interface ReadableSource {
  readonly source: ResolvedSource
  readonly format: Format
}

export function getLanguages(spec: CorpusSpec): BySide<string> {
  return mapSides((side) => normaliseLanguage(spec.languages[side]))
}

/** Resolves each source's files and format, and rejects sources that cannot be read. */
export async function openSources(spec: CorpusSpec): Promise<ReadableSource[]> {
  if (spec.sources.length === 0) throw new InputError('A corpus needs at least one file or folder.')
  const opened: ReadableSource[] = []
  for (const source of spec.sources) opened.push(await openSource(source, getLanguages(spec)))
  return opened
}

async function openSource(config: CorpusSource, languages: BySide<string>): Promise<ReadableSource> {
  const isSourceDirectory = (await readStats(config.path)).isDirectory()
  const targetPath = config.targetPath ?? (isSourceDirectory ? config.path : undefined)
  const paths = targetPath === undefined ? [config.path] : [config.path, targetPath]
  const sides: PathListing[] = []
  for (const root of paths)
    sides.push({ path: root, isDirectory: (await readStats(root)).isDirectory(), files: await listFiles(root) })
  const isDirectory = sides.some((side) => side.isDirectory)
  const isSharedDirectory = isSourceDirectory && path.relative(config.path, targetPath ?? '') === ''
  const { format, sideFormats } = resolveFormat(sides, config.format, isSharedDirectory, languages)
  const listings = isSharedDirectory && format.isBilingual ? sides.slice(0, 1) : sides
  validateSource(config, format, listings.length, isDirectory)

  const files = listings.map((side, index) =>
    side.isDirectory ? selectFormatFiles(sideFormats[index], side.files, languages) : side.files
  )
  const pairs =
    config.pairsFile === undefined
      ? config.pairs
      : await readPairList(config.pairsFile, { optionPrefix: 'pairs-', ...config.pairsOptions, languages })
  const encodings = (config.encoding ?? 'utf-8').toLowerCase().split(',')
  const selectedFiles = new Set(files.flat())
  const ignoredFiles = listings.flatMap((side) => side.files).filter((file) => !selectedFiles.has(file))
  const source: ResolvedSource = {
    ...config,
    files,
    ignored: [...new Set(ignoredFiles.map((file) => file.name))],
    isDirectory,
    isSharedDirectory,
    languages,
    encodings: mapSides((side) => (encodings[side] ?? encodings[0]).trim()),
    pairs
  }
  return { source, format: format === linesFormat && !config.format ? await resolveTextFormat(source) : format }
}

function validateSource(config: CorpusSource, format: Format, pathCount: number, isDirectory: boolean): void {
  const { name, pathCount: expectedCount } = format
  const reject = (problem: string): never => {
    throw new InputError(`${config.path}: the format ${name} ${problem}`)
  }
  if (format.isBilingual && isDirectory && pathCount === 2)
    reject('holds both languages in each file. Give one folder.')
  if (expectedCount === 1 && pathCount === 2) reject('takes one file that holds both languages. Give only that file.')
  if (expectedCount === 2 && pathCount === 1) reject("holds one language. Give the other language's file too.")
  if (format !== csvFormat && (config.columns ?? config.header) !== undefined)
    reject('takes no --columns or --header here. They are for one CSV, TSV or XLSX file of pairs.')
  if (expectedCount === 2 && config.swapSides) reject('has a path for each side. Exchange the paths to swap the sides.')
  if (format.pairsByName) return
  if (isDirectory && !format.isBilingual) reject('takes files, not folders. Give the files, or leave out --format.')
  if (config.pairs ?? config.pairsFile) reject('is paired already. Leave out the list of pairs.')
}
