import { type BySide, mapSides, type Side } from '../../core/sides'
import type { CopyDetector } from './copy-detector'
import type { CorpusSample } from './corpus-sample'
import { type LanguageScorer, MIN_COMMON_WORDS, type PassageScore } from './language-scorer'
import type { Passage } from './passages'
import { buildWordProfile, hasForeignWords, type WordProfile } from './word-profile'

/** `native` means in the side's declared language; `copy` and `language` are foreign. `language` is a code, or ''. */
export interface Classification {
  readonly kind: 'native' | 'undecided' | 'copy' | 'language'
  readonly language: string
}

export const UNDECIDED: Classification = { kind: 'undecided', language: '' }
const NATIVE: Classification = { kind: 'native', language: '' }

// Thresholds on `PassageScore.margin`. That of a copy is lowest, since it must be foreign on one of the sides.
const MIN_COPY_MARGIN = 40
const MIN_PARTNER_MARGIN = 100
const MIN_THIRD_LANGUAGE_MARGIN = 130
/** Minimum `commonWordCount` for a passage to count as running text. */
const MIN_SENTENCE_WORDS = 6

/** Classifies a passage as native or foreign, without its context. */
export class PassageClassifier {
  private profiles: BySide<WordProfile> | undefined

  constructor(
    private readonly scorers: BySide<LanguageScorer>,
    private readonly sample: CorpusSample
  ) {}

  /**
   * Mode `thorough` also scores passages that pass the quick test, as a related third language can. Mode `page` is for
   * a page's joined headings, where capitals do not indicate names.
   */
  classifyPassage(
    side: Side,
    { text, prose }: Pick<Passage, 'text' | 'prose'>,
    copies: CopyDetector,
    mode: 'quick' | 'thorough' | 'page' = 'quick'
  ): Classification {
    const scorer = this.scorers[side]
    const passesQuickTest = scorer.passesQuickTest(prose)
    if (passesQuickTest && (mode !== 'thorough' || scorer.declared.codes.length === 0)) return NATIVE
    const isExactCopy = copies.isExactCopy(text)
    const score = scorer.scorePassage(prose, !isExactCopy && mode !== 'page')
    if (score) {
      if (score.margin < 0 && score.commonWordCount >= MIN_COMMON_WORDS) return NATIVE
      // A translation into a close language can resemble an edited copy.
      const mayBeCopy = isExactCopy || score.margin >= MIN_COPY_MARGIN || scorer.declared.codes.length === 0
      if (mayBeCopy && this.isForeignCopy(side, prose, score) && copies.isCopy(text)) return this.createCopyClass(side)
      if (isForeignLanguage(scorer, score)) return { kind: 'language', language: score.competitorCode }
      const isUnidentifiable = scorer.declared.codes.length === 0 && score.commonWordCount >= MIN_SENTENCE_WORDS
      if (passesQuickTest || isUnidentifiable) return NATIVE
    }
    if (!isExactCopy) return UNDECIDED
    this.profiles ??= mapSides((profileSide) => buildWordProfile(this.sample[profileSide], this.scorers[profileSide]))
    return hasForeignWords(prose, this.profiles[side], this.profiles[1 - side]) ? this.createCopyClass(side) : UNDECIDED
  }

  /** Whether `prose`, assuming that both sides contain it, is in the partner language. */
  private isForeignCopy(side: Side, prose: string, score: PassageScore): boolean {
    const { declared, partner } = this.scorers[side]
    const isSentence = score.commonWordCount >= MIN_SENTENCE_WORDS
    // `Ludwig van Beethoven` is a name.
    if (!isSentence && 2 * score.commonWordCount < score.wordCount) return false
    if (partner.codes.length === 0) return isSentence && (declared.codes.length === 0 || score.margin > 0)
    if (score.margin < (isSentence ? 0 : MIN_COPY_MARGIN)) return false
    return (this.scorers[1 - side].scorePassage(prose, false)?.margin ?? Infinity) < 0
  }

  private createCopyClass(side: Side): Classification {
    return { kind: 'copy', language: this.scorers[side].partner.tag }
  }
}

function isForeignLanguage(scorer: LanguageScorer, { competitorCode, margin, commonWordCount }: PassageScore): boolean {
  if (competitorCode === '' || commonWordCount < MIN_COMMON_WORDS) return false
  if (scorer.identifiesPartner(competitorCode)) return margin >= MIN_PARTNER_MARGIN
  const isSentence = commonWordCount >= MIN_SENTENCE_WORDS
  return scorer.declared.codes.length > 0 && isSentence && margin >= MIN_THIRD_LANGUAGE_MARGIN
}
