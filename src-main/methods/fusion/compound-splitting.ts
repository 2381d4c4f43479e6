import { IntList } from '../../core/int-list'
import { memoise } from '../../core/memoise'
import type { Words } from '../../vocabulary/read-vocabulary'
import type { TokenSequence } from './token-sequence'

const MIN_PART_LENGTH = 4
/** Longer tokens are not words. */
const MAX_COMPOUND_LENGTH = 45
/** A head this long is accepted even if the rest of the form is unknown. */
const MIN_LONE_HEAD_LENGTH = 6
/** A vocabulary word is split only if its parts have at least this fraction of its frequency. */
const MIN_FREQUENCY_RATIO = 1 / 3
/** The parts lengthen a text in a compounding language by at least this factor. */
const MIN_EXPANSION = 1.15
const LINKING_ELEMENT = /-$|[sn]-?$/

export interface ContextText {
  readonly word: Int32Array
  readonly documentStarts: Int32Array
}

/** Splits a form into the vocabulary words with the highest geometric mean of frequencies, or into none. */
export function createSplitter(forms: TokenSequence['forms'], { word, frequency }: Words): (form: string) => number[] {
  const ids = new Map(forms.filter((form) => form.word >= 0).map((form) => [form.text, form.word]))
  word.forEach((text, id) => ids.set(text.toLowerCase(), id))
  const getMeanFrequency = (parts: number[]): number =>
    parts.reduce((product, part) => product * frequency[part], 1) ** (1 / parts.length)

  const splitModifier = memoise((form) => splitForm(form, false))

  function splitForm(form: string, allowsLoneHead: boolean): number[] {
    let best: number[] = []
    let bestFrequency = 0
    for (let start = MIN_PART_LENGTH; start <= form.length - MIN_PART_LENGTH; start++) {
      const head = ids.get(form.slice(start))
      if (head === undefined) continue
      const prefix = form.slice(0, start)
      const stem = prefix.replace(LINKING_ELEMENT, '')
      const modifier = ids.get(prefix.replace(/-$/, '')) ?? ids.get(stem)
      const parts = [...(modifier === undefined ? splitModifier(stem) : [modifier]), head]
      if (parts.length > 1 && getMeanFrequency(parts) > bestFrequency)
        [best, bestFrequency] = [parts, getMeanFrequency(parts)]
      else if (allowsLoneHead && best.length === 0 && form.length - start >= MIN_LONE_HEAD_LENGTH) best = parts
    }
    return best
  }

  return (form) => {
    if (form.length > MAX_COMPOUND_LENGTH) return []
    const id = ids.get(form)
    const parts = splitForm(form, id === undefined)
    return id === undefined || getMeanFrequency(parts) >= MIN_FREQUENCY_RATIO * frequency[id] ? parts : []
  }
}

/**
 * The text as word ids, with each compound followed by its parts, even if it is too rare for the vocabulary. A
 * language that writes `Windpark` then has the same contexts as one that writes `wind farm`. The result is undefined
 * if the language has few compounds, since most splits would then be wrong.
 */
export function expandCompounds(
  { tokens, forms, documentStarts }: TokenSequence,
  words: Words
): ContextText | undefined {
  const splitForm = createSplitter(forms, words)
  const expansions = forms.map(({ text, word }) => [...(word < 0 ? [] : [word]), ...splitForm(text)])
  const expanded = new IntList()
  const starts = new Int32Array(documentStarts.length)
  for (let document = 1; document < starts.length; document++) {
    for (let position = documentStarts[document - 1]; position < documentStarts[document]; position++) {
      for (const word of expansions[tokens[position]]) expanded.push(word)
    }
    starts[document] = expanded.length
  }
  const occurrenceCount = words.frequency.reduce((sum, count) => sum + count, 0)
  return expanded.length < MIN_EXPANSION * occurrenceCount
    ? undefined
    : { word: expanded.drain(), documentStarts: starts }
}
