import { tokenTypesTable } from '../../annotate/tables'
import { readTokenParts } from '../../annotate/token-parts'
import { IntList } from '../../core/int-list'
import { type BySide, mapSides } from '../../core/sides'
import type { Task } from '../../core/stage'
import { typeWordsTable } from '../../vocabulary/tables'

/** One side's whole text, with the function words, numbers and punctuation that the vocabulary omits. */
export interface TokenSequence {
  /** Each token as an index into `forms`. */
  readonly tokens: Int32Array
  /** The offsets in `tokens` of the documents that have any, and its length. */
  readonly documentStarts: Int32Array
  /** `word` is the form's vocabulary entry, or -1. */
  readonly forms: readonly { readonly text: string; readonly word: number }[]
}

export async function readTokenSequences(task: Pick<Task, 'read' | 'partCount'>): Promise<BySide<TokenSequence>> {
  const sides = mapSides(() => ({
    tokens: new IntList(),
    starts: [] as number[],
    forms: [] as TokenSequence['forms'][number][],
    indexes: new Map<string, number>()
  }))
  for await (const { part, side, tokens } of readTokenParts(task, ['document'])) {
    const { forms, indexes, starts } = sides[side]
    const types = await task.read(tokenTypesTable, { part, columns: ['form'] })
    const entries = await task.read(typeWordsTable, { columns: ['type', 'word'], where: `tokens_part = ${part}` })
    const wordOfType = new Int32Array(types.form.length).fill(-1)
    entries.type.forEach((type, row) => (wordOfType[type] = entries.word[row]))
    const formOfType = Int32Array.from(types.form, (form, type) => {
      const text = form.toLowerCase()
      const key = `${wordOfType[type]} ${text}`
      let index = indexes.get(key)
      if (index === undefined) indexes.set(key, (index = forms.push({ text, word: wordOfType[type] }) - 1))
      return index
    })
    for (let row = 0; row < tokens.type.length; row++) {
      if (row === 0 || tokens.document[row] !== tokens.document[row - 1]) starts.push(sides[side].tokens.length)
      sides[side].tokens.push(formOfType[tokens.type[row]])
    }
  }
  return mapSides((side) => {
    const { tokens, starts, forms } = sides[side]
    return { documentStarts: Int32Array.from([...starts, tokens.length]), tokens: tokens.drain(), forms }
  })
}
