import path from 'node:path'
import { InputError } from '../../core/errors'
import { type BySide, mapSides, type Side, SIDES } from '../../core/sides'
import type { CorpusFile } from '../files'
import type { ResolvedSource } from '../formats/format'
import type { ImportLog } from '../import-log'
import { containsLanguage, matchNames } from './match-names'

/** All files of both sides: first the pairs, by name or by `source.pairs`, and then the files that have no partner. */
export function pairFiles(source: ResolvedSource, log: ImportLog): BySide<CorpusFile | undefined>[] {
  if (!source.isDirectory) return [mapSides((side) => source.files[side][0])]
  const files = mapSides((side) => (source.isSharedDirectory ? selectByLanguage(source, side) : source.files[side]))
  const names = mapSides((side) => files[side].map((file) => file.name))
  const pairs = source.pairs
    ? resolveListedPairs(source, source.pairs)
    : matchNames(names, source.languages, true).map((match) => mapSides((side) => files[side][match[side]]))

  const handledPaths = new Set(pairs.flat().map((file) => file.path))
  const unpaired = mapSides((side) => files[side].filter((file) => !handledPaths.has(file.path)))
  for (const side of SIDES) for (const { name } of unpaired[side]) log.recordUnpaired(side, name)
  for (const file of files.flat()) handledPaths.add(file.path)
  const unclassified = source.files[0].filter((file) => !handledPaths.has(file.path))
  for (const { name } of unclassified) log.recordSkip('files whose names do not tell their language', name)
  // The sides alternate, so that a preview soon reaches both.
  const groups: BySide<CorpusFile | undefined>[] = [...pairs]
  for (let index = 0; unpaired.some(({ length }) => index < length); index++) {
    if (index < unpaired[0].length) groups.push([unpaired[0][index], undefined])
    if (index < unpaired[1].length) groups.push([undefined, unpaired[1][index]])
  }
  return groups
}

function selectByLanguage({ files, languages }: ResolvedSource, side: Side): CorpusFile[] {
  return files[side].filter(
    ({ name }) => containsLanguage(name, languages[side]) && !containsLanguage(name, languages[1 - side])
  )
}

function resolveListedPairs(source: ResolvedSource, list: readonly BySide<string>[]): BySide<CorpusFile>[] {
  const finders = mapSides((side) => createFileFinder(source.files[side]))
  return list.map((names) =>
    mapSides((side) => {
      const file = finders[side](names[side])
      if (file !== undefined) return file
      const directory = (side === 1 && source.targetPath) || source.path
      throw new InputError(
        `${directory}: the list of pairs names "${names[side]}", which is not one readable file here. Give its path ` +
          "inside this folder, with the source language's files in the first column."
      )
    })
  )
}

/** The finder accepts a name or a path that ends in it, case-insensitively if that is unambiguous. */
function createFileFinder(files: readonly CorpusFile[]): (name: string) => CorpusFile | undefined {
  const byName = new Map(files.map((file) => [file.name, file]))
  const byFoldedName = new Map<string, CorpusFile | undefined>()
  for (const file of files) {
    for (const key of new Set([file.name, path.posix.basename(file.name)].map((name) => name.toLowerCase()))) {
      byFoldedName.set(key, byFoldedName.has(key) ? undefined : file)
    }
  }
  return (name) => {
    const segments = name.normalize('NFC').split(/[\\/]/)
    const suffixes = segments.map((_, start) => segments.slice(start).join('/'))
    const findFile = (key: string): CorpusFile | undefined => byName.get(key) ?? byFoldedName.get(key.toLowerCase())
    return suffixes.map(findFile).find(Boolean)
  }
}
