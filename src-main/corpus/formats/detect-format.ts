import path from 'node:path'
import { InputError } from '../../core/errors'
import { isLanguageLabel } from '../../core/language-names'
import type { BySide } from '../../core/sides'
import { createUnknownNameError } from '../../core/unknown-name-error'
import { type CorpusFile, getExtension } from '../files'
import { type CollectionFormat, createCollectionsFormat } from './collections'
import { documentsFormat } from './documents'
import type { Format } from './format'
import { linesFormat } from './lines'
import { CORPUS_FORMAT_NAMES, CORPUS_FORMATS } from './registry'

/** Also matches no extension, and a dot that starts none, as in `St. Paul` or `part.001`. */
const TEXT_EXTENSION = /^(te?xt|md|markdown|rst|tok|lem|seg|raw|utf8|\d*|.* .*|.{9,})$/
/** Files that accompany message catalogues in a source tree. */
const PROJECT_FILE = /^(README|LICEN[CS]E|COPYING|LINGUAS|POTFILES|ChangeLog|Make|CMake|meson|Rules-|stamp-)/
const BUILD_EXTENSION = /^(pot|g?mo|sed|sin|header)$/
const UNSUPPORTED_EXTENSIONS = ['doc', 'odt', 'rtf', 'xls', 'ods', 'pptx', 'epub', 'zip', 'bz2', 'xz', 'xml']

/** A path that the user gave, and the files that it is or contains. */
export interface PathListing {
  readonly path: string
  readonly isDirectory: boolean
  readonly files: readonly CorpusFile[]
}

/** The format that reads `sides`, which is `name` if given, and the format that selects each side's files. */
export function resolveFormat(
  sides: readonly PathListing[],
  name: string | undefined,
  isSharedDirectory: boolean,
  languages: BySide<string>
): { format: Format; sideFormats: readonly Format[] } {
  const named = name === undefined ? undefined : getFormat(name)
  if (sides.length === 2 && !isSharedDirectory && (!named || named.readCollection)) {
    const collections = sides.map((side) => detectCollectionFormat(side, named, languages))
    const sideFormats = collections.map((format) => format ?? documentsFormat)
    if (collections.some(Boolean)) {
      for (const [index, side] of sides.entries()) if (!collections[index]) assertReadableAs(documentsFormat, side)
      return { format: createCollectionsFormat(collections), sideFormats }
    }
  }
  const format = named ?? detectFormat(sides)
  if (!named && sides.some((side) => side.isDirectory)) for (const side of sides) assertReadableAs(format, side)
  return { format, sideFormats: [format, format] }
}

/** Rejects a single file whose name shows a format other than `format`, which the other side determined. */
function assertReadableAs(format: Format, { isDirectory, files: [file] }: PathListing): void {
  if (isDirectory || matchesFormat(format, file)) return
  if (UNSUPPORTED_EXTENSIONS.includes(getExtension(file.name))) throw createUnsupportedError(file)
  const detected = CORPUS_FORMATS.find((candidate) => matchesFormat(candidate, file))
  if (detected?.isBilingual) throw new InputError(`${file.path}: it holds both languages. Give only that file.`)
  if (detected)
    throw new InputError(
      `${file.path}: its format is ${detected.name}, and the other side's is not. Give both sides in one format.`
    )
}

function createUnsupportedError({ path: file, name }: CorpusFile): InputError {
  return new InputError(
    `${file}: .${getExtension(name)} files are not read. Unpack it, save it as DOCX, PDF, XLSX, CSV or ` +
      'text, or name its format with --format. A Wikipedia dump is for `crosslex mine`.'
  )
}

/** A directory is a collection only if it has no documents, since a table beside documents is usually their metadata. */
function detectCollectionFormat(
  { isDirectory, files }: PathListing,
  named: Format | undefined,
  languages: BySide<string>
): CollectionFormat | undefined {
  const formats = CORPUS_FORMATS.filter((format): format is CollectionFormat => format.readCollection !== undefined)
  const detected = formats.find((format) => files.some((file) => matchesFormat(format, file)))
  if (!isDirectory)
    return matchesFormat(documentsFormat, files[0])
      ? undefined
      : (formats.find((format) => format === named) ?? detected)
  const isDocument = (file: CorpusFile): boolean =>
    !PROJECT_FILE.test(path.basename(file.name)) &&
    (isTextFile(file, languages) ||
      CORPUS_FORMATS.some((format) => !format.readCollection && matchesFormat(format, file)))
  return files.some(isDocument) ? undefined : detected
}

function getFormat(name: string): Format {
  const format = CORPUS_FORMATS.find((candidate) => candidate.name === name.toLowerCase())
  if (format === undefined) throw createUnknownNameError('corpus format', name, CORPUS_FORMAT_NAMES)
  return format
}

function detectFormat(sides: readonly PathListing[]): Format {
  const files = sides.flatMap((side) => side.files)
  if (sides.some((side) => side.isDirectory)) {
    const bilingualFormat = findBilingualFormat(files)
    if (bilingualFormat !== undefined) return bilingualFormat
    const matchesMajority = (format: Format): boolean =>
      2 * files.filter((file) => matchesFormat(format, file)).length >= files.length
    return CORPUS_FORMATS.find((format) => format.pairsByName && matchesMajority(format)) ?? documentsFormat
  }
  const detected = CORPUS_FORMATS.find((format) => files.some((file) => matchesFormat(format, file)))
  const unsupported = files.find(
    (file) => UNSUPPORTED_EXTENSIONS.includes(getExtension(file.name)) && !(detected && matchesFormat(detected, file))
  )
  if (unsupported !== undefined) throw createUnsupportedError(unsupported)
  if (detected !== undefined) return detected
  if (files.length === 2) return linesFormat
  throw new InputError(
    `${sides[0].path}: its name does not say that it is a file of pairs. Give the other language's file too, ` +
      `or name its format with --format (${CORPUS_FORMAT_NAMES.join(', ')}).`
  )
}

/** The most frequent bilingual format among `files`, if its files outnumber the possible documents. */
function findBilingualFormat(files: readonly CorpusFile[]): Format | undefined {
  const countFiles = (format: Format): number => files.filter((file) => matchesFormat(format, file)).length
  const [format] = CORPUS_FORMATS.filter(({ isBilingual }) => isBilingual).sort((a, b) => countFiles(b) - countFiles(a))
  const isDocument = ({ name }: CorpusFile): boolean =>
    !PROJECT_FILE.test(path.basename(name)) && !BUILD_EXTENSION.test(getExtension(name))
  const otherFiles = files.filter(
    (file) => isDocument(file) && !CORPUS_FORMATS.some((other) => other.isBilingual && matchesFormat(other, file))
  )
  return countFiles(format) > otherFiles.length ? format : undefined
}

/** The files of a directory that `format` reads. If none matches, the user chose the format and all are read. */
export function selectFormatFiles(
  format: Format,
  files: readonly CorpusFile[],
  languages: BySide<string>
): CorpusFile[] {
  const selected = files.filter(
    (file) => matchesFormat(format, file) || (format === documentsFormat && isTextFile(file, languages))
  )
  return selected.length > 0 || format === documentsFormat ? selected : [...files]
}

function isTextFile({ name }: CorpusFile, languages: BySide<string>): boolean {
  const extension = getExtension(name)
  return TEXT_EXTENSION.test(extension) || languages.some((language) => isLanguageLabel(extension, language))
}

function matchesFormat(format: Format, { name }: CorpusFile): boolean {
  return format.extensions.includes(getExtension(name)) || (format.namePattern?.test(path.basename(name)) ?? false)
}
