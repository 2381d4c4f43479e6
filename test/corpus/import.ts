import type { DocumentGroup } from '../../src-main/corpus/document'
import { ImportLog } from '../../src-main/corpus/import-log'
import { openSources } from '../../src-main/corpus/open-sources'
import { readSource as readGroups } from '../../src-main/corpus/read-source'
import type { CorpusSource } from '../../src-main/corpus/source'

import { createScratchDirectory } from '../support/scratch'

/** Reads one source, and returns its pairs, the names of its documents without a partner, and the import summary. */
export async function readSource(source: CorpusSource, languages: [string, string] = ['en', 'de']) {
  const log = new ImportLog()
  const groups: DocumentGroup[] = []
  const [opened] = await openSources({ languages, sources: [source] })
  for await (const group of readGroups(opened, log)) groups.push(group)
  const pairs = groups.filter((group) => group.every(Boolean)).map((sides) => ({ name: sides[0].name, sides }))
  return {
    groups,
    pairs,
    names: pairs.map((pair) => pair.name),
    texts: pairs.map((pair) => pair.sides.map((side) => side.text)),
    unpairedNames: [0, 1].map((side) => groups.filter((group) => !group[1 - side]).map((group) => group[side].name)),
    ...log.getSummary()
  }
}

/** Reads one file of pairs, or two files, the source first. */
export function readFiles(
  files: Record<string, string | Uint8Array>,
  options: Partial<CorpusSource> = {},
  languages?: [string, string]
) {
  const resolvePath = createScratchDirectory(files)
  const [path, targetPath] = Object.keys(files).map((name) => resolvePath(name))
  return readSource({ path, targetPath, ...options }, languages)
}

/** Reads the directories `a` and `b`. */
export function readDirectories(files: Record<string, string | Uint8Array>, options: Partial<CorpusSource> = {}) {
  const resolvePath = createScratchDirectory(files)
  return readSource({ path: resolvePath('a'), targetPath: resolvePath('b'), ...options })
}
