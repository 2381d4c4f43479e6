import { addContextCounts, type ContextCounts } from '../context-counts'
import type { Grammar, InflectionRules } from '../grammars/grammar'
import { isCapitalised, isUsedAsName, isUsedAsNoun } from '../nouns'
import { createLemmaGenerator } from './lemma-candidates'

/** A candidate this many times rarer than the form is a typo or a foreign word. */
const MAX_FORM_TO_LEMMA_RATIO = 60
/** A word that ends its phrase this often is not an attributive adjective. */
const MIN_NOUN_FINAL_RATE = 0.4

const getSingularRate = ({ afterSingular, count }: ContextCounts): number => afterSingular / count
const getHeadRate = ({ asHead, count }: ContextCounts): number => asHead / count
const isInfinitive = (word: ContextCounts): boolean =>
  word.afterInfinitiveMarker > word.afterDeterminer - word.afterSingular

/**
 * Maps each inflected form to a lemma that is attested in `words`. Suffixes are ambiguous (`building` and `cuenta` look
 * like verb forms, `crisis` and `Williams` like plurals), so context counts validate each candidate.
 */
export function findLemmasByGrammar(words: ReadonlyMap<string, ContextCounts>, grammar: Grammar): Map<string, string> {
  const lemmas = new Map<string, string>()
  const countsOfWord = new Map([...words].map(([word, counts]) => [word, { ...counts }]))
  const isName = (word: ContextCounts): boolean => isUsedAsName(word, grammar)
  const isNoun = (word: ContextCounts): boolean => isUsedAsNoun(word, grammar)

  function isPlural(form: ContextCounts, lemma: ContextCounts): boolean {
    const isSingular = getSingularRate(form) > 0.1 || form.afterSingular > lemma.afterSingular
    if (isSingular && form.afterSingular > Math.max(1, form.afterPlural)) return false
    if (isInfinitive(form)) return false
    if (grammar.nounsAreCapitalised) return [form, lemma].every((word) => isNoun(word) || word.medial === 0)
    if (isName(form) && form.medial > 1) return getSingularRate(lemma) > 0.03 && lemma.capitalised > 0.2 * lemma.medial
    if (isName(lemma) && lemma.medial > 1 && lemma.afterSingular === 0) return false
    // A noun that mostly heads compounds, as `cycle` does in `cell cycle`, seldom follows a determiner.
    if (grammar.modifiersPrecedeNouns && lemma.phraseFinal > MIN_NOUN_FINAL_RATE * lemma.count) return true
    // `news` and `goods` are nouns, and `new` and `good` are not.
    return lemma.count < 30 || getHeadRate(form) < 0.1 || getHeadRate(lemma) >= getHeadRate(form) / 8
  }

  function isVerbForm(form: ContextCounts, lemma: ContextCounts, lemmaText: string): boolean {
    if (isNoun(form) || isName(form) || isName(lemma)) return false
    if (grammar.nounsAreCapitalised) return !isCapitalised(lemma)
    if (grammar.contextWords.infinitiveMarkers === undefined) return true
    // A Dutch infinitive has the suffix of a plural.
    return isInfinitive(lemma) || (lemma.afterDeterminer === 0 && !lemmas.has(lemmaText))
  }

  function isAdjectiveForm(form: ContextCounts, lemma: ContextCounts): boolean {
    if (isName(form) !== isName(lemma)) return false
    if (grammar.nounsAreCapitalised) return !isNoun(form) && !isNoun(lemma)
    if (isName(form) && form.afterDeterminer < 0.2 * form.count) return false
    return isNoun(lemma) ? !isNoun(form) && getHeadRate(lemma) < 0.2 : getHeadRate(form) < 0.15
  }

  function findRoot(word: string): string {
    for (let lemma = lemmas.get(word); lemma !== undefined; lemma = lemmas.get(word)) word = lemma
    return word
  }

  /** Returns the counts of the lemmas to which a form was assigned. */
  function applyRules(rules: InflectionRules, isValid: typeof isVerbForm): Set<ContextCounts> {
    const generateLemmas = createLemmaGenerator(rules)
    const assignments: [lemma: ContextCounts, form: ContextCounts][] = []
    for (const [form, formCounts] of countsOfWord) {
      if (lemmas.has(form)) continue
      let best: { lemma: string; counts: ContextCounts; score: number } | undefined
      for (const [lemma, weight] of generateLemmas(form)) {
        const counts = countsOfWord.get(lemma)
        if (counts === undefined || MAX_FORM_TO_LEMMA_RATIO * counts.count <= formCounts.count) continue
        const score = weight * counts.count
        if (score <= (best?.score ?? 0)) continue
        if (isValid(formCounts, counts, lemma) && findRoot(lemma) !== form) best = { lemma, counts, score }
      }
      if (best === undefined) continue
      lemmas.set(form, best.lemma)
      assignments.push([best.counts, { ...formCounts }])
    }
    return new Set(assignments.map(([lemma, form]) => addContextCounts(lemma, form)))
  }

  applyRules(grammar.plurals, isPlural)
  const infinitives = applyRules(grammar.verbs, isVerbForm)
  applyRules(grammar.adjectives, (form, lemma) => !infinitives.has(form) && isAdjectiveForm(form, lemma))
  return new Map([...lemmas.keys()].map((form) => [form, findRoot(form)]))
}
