import { type InflectionRules, parseWordList, type SuffixRule } from '../grammars/grammar'

const DEFAULT_STEM_PATTERN = /.../

type LemmaCandidate = readonly [lemma: string, weight: number]

export function createLemmaGenerator({ rules, irregular }: InflectionRules): (form: string) => LemmaCandidate[] {
  const rulesOfSuffix = new Map<string, SuffixRule[]>()
  for (const rule of rules) {
    for (const suffix of parseWordList(rule.suffixes).map((suffix) => suffix.replace('-', ''))) {
      rulesOfSuffix.set(suffix, [...(rulesOfSuffix.get(suffix) ?? []), rule])
    }
  }
  const maxSuffixLength = Math.max(...[...rulesOfSuffix.keys()].map((suffix) => suffix.length))
  return (form) => {
    const irregularLemma = irregular?.get(form)
    const candidates: LemmaCandidate[] = irregularLemma === undefined ? [] : [[irregularLemma, 1]]
    for (let stemLength = Math.max(0, form.length - maxSuffixLength); stemLength <= form.length; stemLength++) {
      for (const rule of rulesOfSuffix.get(form.slice(stemLength)) ?? []) {
        const stem = form.slice(0, stemLength)
        if (!(rule.stem ?? DEFAULT_STEM_PATTERN).test(stem)) continue
        const replacement = rule.replacement ?? ''
        candidates.push([stem + replacement, 1])
        for (const alternant of rule.alternate?.(stem) ?? []) {
          if (alternant !== stem) candidates.push([alternant + replacement, rule.prefersAlternants ? 20 : 0.05])
        }
      }
    }
    return candidates.filter(([lemma]) => lemma !== form)
  }
}
