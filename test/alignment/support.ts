import { createRandom } from '../support/random'

/**
 * Pairs of texts in which the word `sN` translates as `tN`, in the same order. The first `nameRate` of the pairs also
 * hold numbers, which are written alike on both sides.
 */
export function createTranslations({ count = 80, length = 40, nameRate = 1, seed = 1 } = {}) {
  const random = createRandom(seed)
  const pickWord = (size: number) => Math.floor(size * random() ** 2)
  return Array.from({ length: count }, (_, pair) => {
    const tokens = Array.from({ length }, (_, index) => ({
      isNumber: pair < nameRate * count && index % 3 === 0,
      id: pickWord(index % 3 === 0 ? 900 : 300)
    }))
    const formatText = (prefix: string) => tokens.map(({ isNumber, id }) => `${isNumber ? '' : prefix}${id}`).join(' ')
    return [formatText('s'), formatText('t')] as const
  })
}
