import { type BySide, mapSides, SOURCE, TARGET } from '../../core/sides'
import type { CsrMatrix } from '../../math/csr-matrix'
import { buildPostings } from '../../math/csr-operations'
import { selectTopK } from '../../math/top-k'
import { countContexts } from './context-counts'
import type { TokenSequence } from './token-sequence'

/** The most frequent forms are mostly function words and punctuation. */
const FREQUENT_FORM_COUNT = 200
const NEIGHBOUR_OFFSETS = [-2, -1, 1, 2]
const ENDING_LENGTH = 2
const ANCHOR_OFFSETS = [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
const NUMBER = /^\p{Nd}[\p{Nd}.,]*$/u
const ANCHOR = /[\p{Nd}\p{S}%‰]/u

/** Counts by vocabulary word of what surrounds it outside the vocabulary. */
export interface TokenProfiles {
  /** For each of NEIGHBOUR_OFFSETS, word × the frequent form at that offset. */
  readonly neighbours: readonly (readonly [counts: CsrMatrix, offset: number])[]
  /** Word × the last characters of its own forms, which reflect its inflection. */
  readonly endings: CsrMatrix
  /** Word × the nearby numbers and symbols that both sides have. The two sides share these columns. */
  readonly anchors: CsrMatrix
}

export function buildTokenProfiles(
  sequences: BySide<TokenSequence>,
  wordCounts: BySide<number>
): BySide<TokenProfiles> {
  // A decimal comma equals a decimal point.
  const anchorLabels = mapSides((side) =>
    sequences[side].forms.map(({ text }) => (ANCHOR.test(text) ? text.normalize('NFKC').replaceAll(',', '.') : ''))
  )
  const targetAnchors = new Set(anchorLabels[TARGET])
  const anchorIds = assignIds(anchorLabels[SOURCE].filter((label) => label !== '' && targetAnchors.has(label)))

  return mapSides((side) => {
    const { tokens, forms } = sequences[side]
    const wordCount = wordCounts[side]
    // The extra last row collects the tokens outside the vocabulary.
    const wordOfForm = Int32Array.from(forms, ({ word }) => (word < 0 ? wordCount : word))
    const postings = buildPostings(
      tokens.map((form) => wordOfForm[form]),
      wordCount + 1
    )
    const countLabels = (labels: readonly string[], ids: Map<string, number>, offsets: number[]): CsrMatrix => {
      const columnOfForm = Int32Array.from(labels, (label) => ids.get(label) ?? -1)
      return countContexts(postings, wordCount, ids.size, (centre, counts) => {
        for (const offset of offsets) {
          const column =
            centre + offset >= 0 && centre + offset < tokens.length ? columnOfForm[tokens[centre + offset]] : -1
          if (column >= 0) counts.add(column, 1)
        }
      })
    }
    const formLabels = labelFrequentForms(sequences[side])
    const formIds = assignIds(formLabels)
    const endings = forms.map(({ text, word }) => (word < 0 ? '' : text.slice(-ENDING_LENGTH)))
    return {
      neighbours: NEIGHBOUR_OFFSETS.map((offset) => [countLabels(formLabels, formIds, [offset]), offset] as const),
      endings: countLabels(endings, assignIds(endings), [0]),
      anchors: countLabels(anchorLabels[side], anchorIds, ANCHOR_OFFSETS)
    }
  })
}

export function assignIds(labels: readonly string[]): Map<string, number> {
  return new Map([...new Set(labels)].map((label, id) => [label, id]))
}

/** Each form's text if it is frequent, with all numbers as `0`, and '' otherwise. */
function labelFrequentForms({ tokens, forms }: TokenSequence): string[] {
  const counts = new Float32Array(forms.length)
  for (let position = 0; position < tokens.length; position++) counts[tokens[position]]++
  const frequent = new Set(selectTopK(counts, FREQUENT_FORM_COUNT).map((form) => forms[form].text))
  return forms.map(({ text }) => (NUMBER.test(text) ? '0' : frequent.has(text) ? text : ''))
}
