import type { ComparedWord } from './queries'

export interface WordFilter {
  readonly title: string
  predicate(word: ComparedWord): boolean
}

export function getRunLetter(index: number): string {
  return String.fromCharCode(65 + index)
}

export function buildFilters(runCount: number, hasGold: boolean): WordFilter[] {
  const countHits = ({ ranks }: ComparedWord): number => ranks.filter((rank) => rank === 1).length
  const hasSameTop = ({ candidates }: ComparedWord): boolean => new Set(candidates.map((list) => list?.[0])).size === 1
  const [all, none] = runCount === 2 ? ['Both are', 'Neither is'] : ['All are', 'None is']
  const byGold = [
    ...Array.from({ length: runCount }, (_, run) => ({
      title: `Only ${getRunLetter(run)} is right`,
      predicate: (word: ComparedWord) => word.ranks[run] === 1 && countHits(word) === 1
    })),
    { title: `${all} right`, predicate: (word: ComparedWord) => countHits(word) === runCount },
    { title: `${none} right`, predicate: (word: ComparedWord) => countHits(word) === 0 }
  ]
  const byAgreement = [
    { title: 'They differ', predicate: (word: ComparedWord) => !hasSameTop(word) },
    { title: 'They agree', predicate: hasSameTop }
  ]
  return [{ title: 'All words', predicate: () => true }, ...(hasGold ? byGold : byAgreement)]
}
