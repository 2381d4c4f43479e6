import type { Side } from '../core/sides'
import type { Task } from '../core/stage'
import type { Columns } from '../core/table'
import { tokensTable, tokenTypesTable } from './tables'

type TokenColumns = Columns<typeof tokensTable.schema>

/** The output of one annotation task. */
export interface TokenPart<Name extends keyof TokenColumns> {
  readonly part: number
  readonly side: Side
  readonly tokens: Pick<TokenColumns, Name | 'position' | 'type'>
}

export type TokenTypes = Columns<typeof tokenTypesTable.schema>

/** Streams the parts in order of side and document, so that memory does not grow with the corpus. */
export async function* readTokenParts<Name extends keyof TokenColumns = never>(
  task: Pick<Task, 'read' | 'partCount'>,
  columns: readonly Name[] = []
): AsyncGenerator<TokenPart<Name>> {
  for (let part = 0; part < task.partCount(tokensTable); part++) {
    const tokens = await task.read(tokensTable, { part, columns: ['side', 'position', 'type', ...columns] })
    if (tokens.side.length > 0) yield { part, side: tokens.side[0] as Side, tokens }
  }
}

/** Visits the row range of each sentence of at most `maxLength` words; 0 means no limit. */
export function forEachSentence(
  { position, type }: Pick<TokenColumns, 'position' | 'type'>,
  isWord: Uint8Array,
  maxLength: number,
  visit: (start: number, end: number) => void
): void {
  for (let start = 0, end = 0; start < position.length; start = end) {
    let wordCount = 0
    do wordCount += isWord[type[end++]]
    while (end < position.length && position[end] !== 0)
    if (maxLength === 0 || wordCount <= maxLength) visit(start, end)
  }
}
