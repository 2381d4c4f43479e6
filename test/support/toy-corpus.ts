import { createRandom } from './random'

/** Pairs on a few topics each, in which `sN` translates as `tN`. */
export function createToyPairs({ pairs = 60, words = 40, length = 30, seed = 1 } = {}) {
  const random = createRandom(seed)
  return Array.from({ length: pairs }, (_, pair) => {
    const topics = Array.from({ length: 4 }, () => Math.floor(random() * words))
    const createText = (prefix: string) =>
      Array.from(
        { length },
        () => prefix + (random() < 0.8 ? topics[Math.floor(random() * 4)] : Math.floor(random() * words))
      ).join(' ')
    return { id: `p${pair}`, source: { text: createText('s') }, target: { text: createText('t') } }
  })
}

export const toJsonLines = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')

export const createToyGold = (words = 40) => Array.from({ length: words }, (_, word) => `s${word}\tt${word}\n`).join('')
