import type { ContextCounts } from '../context-counts'

/** Decides whether two words are inflections of one lemma. */
export interface StemRelation {
  /** Related words share at least one stem. */
  getStems(word: string): string[]
  areRelated(a: string, b: string): boolean
}

/** A citation form tends to be short, frequent, and initial in sentences and headings. */
function scoreCitationForm(word: string, { count, medial }: ContextCounts): number {
  return Math.log(count + 3 * (count - medial)) - word.length
}

/** The remainders of `a` and `b` after their longest common prefix. */
export function getDifferingSuffixes(a: string, b: string): [string, string] {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return [a.slice(length), b.slice(length)]
}

/** Maps each word to its best-scoring related word. `relation` is not applied transitively, to avoid chains. */
export function findLemmasByStem(
  words: ReadonlyMap<string, ContextCounts>,
  relation: StemRelation
): Map<string, string> {
  const ranked = Array.from(words, ([word, counts]) => ({ word, score: scoreCitationForm(word, counts) }))
  const lemmasOfStem = new Map<string, string[]>()
  const lemmas = new Map<string, string>()
  for (const { word } of ranked.sort((a, b) => b.score - a.score)) {
    const stems = relation.getStems(word)
    const candidates = stems.flatMap((stem) => lemmasOfStem.get(stem) ?? [])
    const lemma = candidates.find((candidate) => relation.areRelated(word, candidate))
    if (lemma !== undefined) lemmas.set(word, lemma)
    else for (const stem of stems) if (!lemmasOfStem.get(stem)?.push(word)) lemmasOfStem.set(stem, [word])
  }
  return lemmas
}
