import { InputError } from '../core/errors'
import { compareWords } from '../core/word-form'
import { openTable } from './open-table'
import type { ReadOptions } from './table-options'

/** Sorted and distinct. Spaces separate no entries. `#` starts a comment line, and `|` a comment, as in Snowball. */
export async function readWordList(file: string, options: ReadOptions = {}): Promise<string[]> {
  const { layout, isNamed, readBatches } = await openTable(file, 'word-list', options)
  const words = new Set<string>()
  for await (const rows of readBatches()) {
    for (const { cells } of rows.filter((row) => !/^#./.test(row.cells.join(' ')))) {
      const text = cells.filter((_, column) => !isNamed || layout.roles[column] === 'word').join('\t')
      const uncommented = text.replace(/(^|\s)\|\s.*|\s[|#].*/, '')
      for (const word of uncommented.split(/\t|[,;](?: |$)/)) if (word !== '') words.add(word)
    }
  }
  if (words.size === 0) throw new InputError(`${file} holds no word. Put one word on each line.`)
  return [...words].sort(compareWords)
}
