// Corpora with known document pairs, and the variants of them that alignment is fitted and measured on.
import { existsSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { TermIndexer } from '../../src-main/alignment/term-indexer'
import { type BySide, mapSides, SIDES } from '../../src-main/core/sides'
import { createRandom } from '../support/random'
import { resolveSharedData } from '../support/shared'

/** Two documents correspond if they have the same `key`. */
export interface KeyedDocument {
  key: string
  text: string
}

export interface AlignmentCase {
  documents: BySide<KeyedDocument[]>
  given: BySide<number>[]
}

const readText = (file: string) => gunzipSync(readFileSync(file)).toString()
const readJsonLines = (file: string) =>
  readText(file)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

/** `corpus` is a directory of corpora or unpaired, with `:nouns` for its nouns, or `messages` for a translation memory. */
export function readDocuments(corpus: string): BySide<KeyedDocument[]> {
  if (corpus === 'messages') {
    const segments = [
      ...readText(resolveSharedData('documents', 'messages-en-de.tmx.gz')).matchAll(/<seg>(.*?)<\/seg>/gs)
    ]
    return mapSides((side) =>
      segments.filter((_, index) => index % 2 === side).map(([, text], index) => ({ key: String(index), text }))
    )
  }
  const [name, file = 'pairs'] = corpus.split(':')
  if (existsSync(resolveSharedData('unpaired', name))) {
    return mapSides((side) =>
      readJsonLines(resolveSharedData('unpaired', name, `${['source', 'target'][side]}.jsonl.gz`)).map(
        ({ text }, index) => ({ key: `${side}-${index}`, text })
      )
    )
  }
  const rows = readJsonLines(resolveSharedData('corpora', name, `${file}.jsonl.gz`))
  return mapSides((side) =>
    rows.map((row, index) => ({ key: String(index), text: [row.source, row.target][side].text }))
  )
}

function shuffle<Item>(items: Item[], seed: number) {
  const random = createRandom(seed)
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item)
}

export interface Variant {
  /** The share of the pairs that keep both documents. The others keep one, on alternate sides. */
  whole?: number
  /** The number of pairs that are sampled first. */
  size?: number
  /** `kept` gives the whole pairs, `accidental` pairs documents at random, and `mixed` does so for the others only. */
  names?: 'none' | 'kept' | 'accidental' | 'mixed'
  seed?: number
}

export function buildCase(corpus: BySide<KeyedDocument[]>, variant: Variant): AlignmentCase {
  const { whole = 1, size = Infinity, names = 'none', seed = 1 } = variant
  const documents = mapSides((side) => {
    const sample = shuffle(corpus[side], seed).slice(0, size)
    const kept = sample.filter((_, index) => index < whole * sample.length || index % 2 === side)
    return shuffle(kept, 1000 * seed + side)
  })
  const targetIds = new Map(documents[1].map(({ key }, id) => [key, id]))
  const partners = documents[0].map(({ key }) =>
    names === 'kept' || names === 'mixed' ? targetIds.get(key) : undefined
  )
  const used = new Set(partners)
  const unused = names === 'kept' || names === 'none' ? [] : [...documents[1].keys()].filter((id) => !used.has(id))
  const given = partners.flatMap((partner, source): BySide<number>[] => {
    const target = partner ?? unused.pop()
    return target === undefined ? [] : [[source, target]]
  })
  return { documents, given }
}

export function indexDocuments(documents: BySide<Pick<KeyedDocument, 'text'>[]>) {
  const indexer = new TermIndexer(documents[0].length + documents[1].length)
  for (const side of SIDES) for (const { text } of documents[side]) indexer.addDocument(side, text)
  return indexer.build()
}

/** Documents with the same text as a document's partner count as partners too. */
export function createPairChecker({ documents }: AlignmentCase) {
  const textsByKey = mapSides((side) => new Map(documents[side].map(({ key, text }) => [key, text])))
  return (pair: BySide<number>) =>
    SIDES.some(
      (side) => textsByKey[side].get(documents[1 - side][pair[1 - side]].key) === documents[side][pair[side]].text
    )
}
