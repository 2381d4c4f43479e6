import path from 'node:path'
import { InputError } from '../../core/errors'
import type { Json } from '../../core/json'
import type { WordPair } from '../../evaluate/gold'
import { readLexiconFile } from '../../io/read-lexicon'
import type { TableInput } from '../../io/table-input'
import type { ReadOptions } from '../../io/table-options'

export interface GoldFile {
  readonly file: string
  readonly name: string
  readonly pairs: readonly WordPair[]
  readonly origin: Json
  /** Describes how the file was parsed. */
  readonly note: string
}

/** The options in `input` override `defaults`. */
export async function readGoldFile(input: TableInput, defaults: ReadOptions): Promise<GoldFile> {
  const { path: file, encoding = defaults.encoding, columns, header } = input
  const { pairs, note } = await readLexiconFile(file, { ...defaults, encoding, columns, header })
  const origin = { path: path.resolve(file), encoding, columns, header }
  return { file, name: path.parse(file).name, pairs, origin, note }
}

export function createSwappedColumnsError(file: string): InputError {
  return new InputError(
    `${file}: its columns seem to be swapped, since far more of it is covered the other way round. Put the source ` +
      'words first, or add the header "target, source".'
  )
}
