import { InputError } from '../../core/errors'
import { type BySide, mapSides, type Side } from '../../core/sides'
import type { DocumentGroup } from '../document'
import type { CorpusFile } from '../files'
import type { ResolvedSource } from '../formats/format'
import type { ImportLog } from '../import-log'
import { matchLanguageTag, type TagMatch } from './language-tags'

const MAX_LISTED_TAGS = 30

/** One text in several languages: a TMX unit, an XLIFF segment or a PO message. */
export interface Unit {
  readonly name: string
  /** The language tag of each of `texts`, or '' if the file gives none. */
  readonly tags: readonly string[]
  readonly texts: readonly string[]
  /** Set if the unit is no valid translation, as `ImportLog.recordSkip` takes it. */
  readonly skipReason?: string
}

type UnitReader = (file: CorpusFile) => AsyncIterable<Unit>

/** The pairs in the requested languages from all files of `source`, in whichever direction they were translated. */
export async function* readUnitPairs(
  source: ResolvedSource,
  log: ImportLog,
  read: UnitReader
): AsyncGenerator<DocumentGroup> {
  const { path, files, languages, isDirectory } = source
  const indicesByTags = new Map<string, BySide<number> | undefined>()
  const seenTags = new Set<string>()
  // A second pass over the files, which only a substitute for a requested variety needs.
  let allTags: Promise<string[]> | undefined
  const getAllTags = (): Promise<string[]> => (allTags ??= readTags(files[0], read, Infinity))
  let hasMatch = false
  for (const file of files[0]) {
    for await (const { name: unitName, tags, texts, skipReason } of read(file)) {
      const name = isDirectory ? `${file.name}/${unitName}` : unitName
      const key = JSON.stringify(tags)
      if (!indicesByTags.has(key)) {
        indicesByTags.set(key, await selectTexts(tags, source, log, getAllTags))
        for (const tag of tags) if (tag !== '') seenTags.add(tag)
      }
      const indices = indicesByTags.get(key)
      hasMatch ||= indices !== undefined
      if (indices === undefined) log.recordSkip('units that lack one of the two languages', name)
      else if (skipReason !== undefined) log.recordSkip(skipReason, name)
      else yield mapSides((side) => ({ name, title: '', text: texts[indices[side]] }))
    }
  }
  if (!hasMatch && seenTags.size > 0) {
    const choices = [...seenTags].slice(0, MAX_LISTED_TAGS).join(', ')
    throw new InputError(`${path}: no unit has both ${languages.join(' and ')}. Choose two of: ${choices}.`)
  }
}

/** The distinct tags of the first `maxUnitCount` units of each file. */
export async function readTags(
  files: readonly CorpusFile[],
  read: UnitReader,
  maxUnitCount: number
): Promise<string[]> {
  const distinctTags = new Set<string>()
  for (const file of files) {
    let unitCount = 0
    for await (const { tags } of read(file)) {
      for (const tag of tags) distinctTags.add(tag)
      if (++unitCount >= maxUnitCount) break
    }
  }
  return [...distinctTags]
}

/** For each side, the index of its language in `tags`. */
async function selectTexts(
  tags: readonly string[],
  { languages, swapSides }: ResolvedSource,
  log: ImportLog,
  getAllTags: () => Promise<string[]>
): Promise<BySide<number> | undefined> {
  if (tags.length === 2 && tags.every((tag) => tag === '')) {
    const [original, translation] = swapSides ? languages.toReversed() : languages
    log.addNote(`The file names no language, so it was read as translated from ${original} to ${translation}.`)
    return swapSides ? [1, 0] : [0, 1]
  }
  const candidates = ([0, 1] as const)
    .flatMap((side) => tags.map((tag, index) => ({ side, index, match: matchLanguageTag(tag, languages[side]) })))
    .filter((candidate): candidate is { side: Side; index: number; match: TagMatch } => candidate.match !== undefined)
    // Of `pt` and `pt-br`, the more specific request chooses first.
    .sort(
      (a, b) =>
        a.match.tier - b.match.tier ||
        languages[b.side].length - languages[a.side].length ||
        a.match.distance - b.match.distance
    )
  const indices: [number, number] = [-1, -1]
  for (const { side, index, match } of candidates) {
    if (indices[side] >= 0 || indices.includes(index)) continue
    const isCloser = (tag: string): boolean =>
      tag !== tags[indices[1 - side]] && (matchLanguageTag(tag, languages[side])?.tier ?? Infinity) < match.tier
    if (match.tier > 0 && (await getAllTags()).some(isCloser)) continue
    if (match.tier === 2) log.addNote(`No unit is in ${languages[side]}, so ${tags[index]} was read instead.`)
    indices[side] = index
  }
  if (tags.length === 2 && indices.includes(-1)) indices[indices.indexOf(-1)] = tags.indexOf('')
  return indices.includes(-1) ? undefined : indices
}
