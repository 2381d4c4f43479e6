import { InputError } from '../core/errors'
import { hashFile, hashJson } from '../core/hash'
import type { Json } from '../core/json'
import { SIDE_NAMES } from '../core/sides'
import { defineStage } from '../core/stage'
import { describeCounts } from './describe-counts'
import { DocumentWriter } from './document-writer'
import { estimateTextBytes } from './facts'
import { isPretokenised } from './files'
import { ImportLog } from './import-log'
import { getLanguages, openSources, type ReadableSource } from './open-sources'
import { readSource } from './read-source'
import type { CorpusSpec } from './source'
import { alignmentsTable, documentsTable } from './tables'

/** Reads the user's files. Its argument is a `CorpusSpec` with absolute paths. */
export const importStage = defineStage({
  name: 'import',
  version: 7,
  title: 'Reading the corpus',
  settings: {},
  inputs: [],
  outputs: [documentsTable, alignmentsTable],

  async identify({ argument }) {
    const spec = argument as CorpusSpec
    const sources: Json[] = []
    for (const source of await openSources(spec)) sources.push(await identifySource(source))
    return { languages: getLanguages(spec), sources }
  },

  async run(task) {
    const sources = await openSources(task.argument as CorpusSpec)
    const total = estimateTextBytes(sources)
    const log = new ImportLog()
    const writer = new DocumentWriter(task)
    for (const source of sources) {
      // The units of a translator's file often share an id, as the singular and the plural of a message do.
      const onRepeatedName = (name: string): void => {
        if (!source.format.isBilingual) log.recordRepair('Documents with a repeated name were numbered', name)
      }
      let isEmpty = true
      for await (const group of readSource(source, log)) {
        isEmpty = false
        await writer.addGroup(group, onRepeatedName)
        task.progress({ done: Math.min(writer.characterCounts[0] + writer.characterCounts[1], total), total })
      }
      if (isEmpty) throw createNoDocumentError(source, 'document', log)
    }
    const emptySide = writer.documentCounts.indexOf(0)
    if (emptySide >= 0) throw createNoDocumentError(sources[0], `${SIDE_NAMES[emptySide]} document`, log)
    const size = await writer.finish()
    for (const note of describeCounts(size, writer.unpairedNames)) log.addNote(note)
    return { ...size, ...log.getSummary() }
  }
})

async function identifySource({ source, format }: ReadableSource): Promise<Json> {
  const usesNames = source.isDirectory || (format.usesFileNames ?? format.pairsByName)
  const files: Json[] = []
  for (const [side, list] of source.files.entries()) {
    for (const file of list) files.push([side, usesNames ? file.name : '', await hashFile(file.path)])
  }
  const { encodings, ignored, pairs = null, isDirectory, isSharedDirectory, columns, header, swapSides } = source
  const filesHash = hashJson({ files, ignored, pairs, oneFolder: isSharedDirectory, isDirectory })
  // Undefined values do not enter the stage key.
  const overrides = { columns, header, swapSides: swapSides || undefined }
  const pretokenised = isPretokenised(source.files.flat()) || undefined
  return { ...overrides, pretokenised, format: format.name, formatVersion: format.version, encodings, files: filesHash }
}

function createNoDocumentError({ source }: ReadableSource, missing: string, log: ImportLog): InputError {
  const paths = source.targetPath === undefined ? source.path : `${source.path} and ${source.targetPath}`
  const remedy = 'Check that the files hold text in both languages.'
  return new InputError([`${paths}: no ${missing} was found.`, ...log.getSummary().notes, remedy].join(' '))
}
