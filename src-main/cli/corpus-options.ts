import type { CorpusFiles } from '../api/corpora'
import { detectLanguages } from '../corpus/detect-languages'
import { CORPUS_FORMAT_NAMES } from '../corpus/formats/registry'
import type { CliCommand } from './command'
import { addFileOptions, getFileOptions, PAIRS_FILE } from './file-options'

export interface CorpusOptions extends Partial<Record<'name' | 'format' | 'encoding' | 'pairs', string>> {
  readonly from?: string
  readonly to?: string
  readonly swapSides?: boolean
}

/** Adds the arguments and options that name a corpus's files. */
export function addCorpusOptions(command: CliCommand): CliCommand {
  command
    .argument('<corpus>', 'the source side, or else a file of pairs or a folder of both languages')
    .argument('[target-side]', 'the target side; a side is a folder, a document, or a JSON Lines file of documents')
    .option('--from <language>', 'code of the source language, such as es; optional for TMX, XLIFF and PO')
    .option('--to <language>', 'code of the target language, such as en; likewise')
    .addChoiceOption('--format <name>', "the corpus's format, where its name does not say", CORPUS_FORMAT_NAMES)
    .option('--swap-sides', 'read the target texts of one file of pairs as the source, and the reverse')
    .option('--pairs <file>', 'a list of the file names or ids that belong together')
  return addFileOptions(command, { prefix: '', kind: 'corpus', title: 'the corpus' }, PAIRS_FILE)
}

export async function getCorpusFiles(
  path: string,
  targetPath: string | undefined,
  options: CorpusOptions
): Promise<CorpusFiles> {
  const { from = '', to = '', name, format, swapSides, pairs: pairsFile } = options
  const pairsOptions =
    pairsFile === undefined ? undefined : getFileOptions(options, PAIRS_FILE.prefix, options.encoding)
  const sources = [{ path, targetPath, format, swapSides, pairsFile, pairsOptions, ...getFileOptions(options) }]
  return { name, languages: await detectLanguages({ languages: [from, to], sources }), sources }
}
