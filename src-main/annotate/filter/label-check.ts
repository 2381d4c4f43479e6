import { InputError } from '../../core/errors'
import { type BySide, type Side, SIDE_NAMES, SIDES } from '../../core/sides'
import type { SampledPassage } from './corpus-sample'
import { type DeclaredLanguage, getLanguageName } from './declared-language'
import type { LanguageScorer } from './language-scorer'

/** The result of checking one side's declared language against a sample. */
interface LabelCheck {
  /** Enough of the sample is in the declared language for passages to be classified against it. */
  readonly isConfirmed: boolean
  /** The code of another language, if most of the sample is reliably in it. */
  readonly detectedCode?: string
}

const MAX_CHECKED_PASSAGES = 300
const MIN_NATIVE_RATIO = 0.05
const MIN_DETECTED_RATIO = 0.6
const MIN_CHECKED_WORDS = 60
const MIN_FOREIGN_MARGIN = 25
const OVERRIDE_OPTION = '--set check-languages=false'

export function checkLabel(passages: readonly SampledPassage[], scorer: LanguageScorer): LabelCheck {
  const { codes, isSupported } = scorer.declared
  const wordCounts = new Map<string, number>()
  let [passageCount, nativePassageCount, totalWordCount, nativeWordCount] = [0, 0, 0, 0]
  for (const { prose, isCopy } of passages) {
    const score = scorer.scorePassage(prose, false)
    if (!score) continue
    const { competitorCode, margin, wordCount } = score
    const isForeign = margin >= MIN_FOREIGN_MARGIN
    const isNative = codes.length > 0 ? margin < 0 : !isCopy && !(isForeign && scorer.identifiesPartner(competitorCode))
    totalWordCount += wordCount
    if (isNative) nativeWordCount += wordCount
    else if (isForeign && competitorCode)
      wordCounts.set(competitorCode, wordCount + (wordCounts.get(competitorCode) ?? 0))
    // The remaining passages cannot bring the ratio below `MIN_NATIVE_RATIO`.
    if (isNative && ++nativePassageCount > 2 * MIN_NATIVE_RATIO * MAX_CHECKED_PASSAGES) break
    if (++passageCount === MAX_CHECKED_PASSAGES) break
  }
  const detectedCode = [...wordCounts].find(([, wordCount]) => wordCount >= MIN_DETECTED_RATIO * totalWordCount)?.[0]
  const isConfirmed = nativeWordCount > MIN_NATIVE_RATIO * totalWordCount
  return isSupported && totalWordCount >= MIN_CHECKED_WORDS ? { isConfirmed, detectedCode } : { isConfirmed }
}

export function assertLabelsMatch(languages: BySide<DeclaredLanguage>, checks: BySide<LabelCheck>): void {
  const isSwapped = SIDES.every((side) => languages[1 - side].codes.includes(checks[side].detectedCode ?? ''))
  // Untranslated pages can make up most of one side, but not of both.
  const mislabelledSides = SIDES.filter(
    (side) => isSwapped || (!checks[side].isConfirmed && checks[side].detectedCode !== undefined)
  )
  if (mislabelledSides.length === 0) return
  const describeSide = (side: Side): string => {
    const [{ tag }, { detectedCode = '' }] = [languages[side], checks[side]]
    const [declared, detected] = [tag, detectedCode].map((code) => `${getLanguageName(code)} (${code})`)
    return `The ${SIDE_NAMES[side]} side is declared as ${declared}, but its text is ${detected}.`
  }
  const remedy = isSwapped ? 'The sides are swapped: exchange the two languages' : 'Correct the language or the files'
  const cause = mislabelledSides.map(describeSide).join(' ')
  throw new InputError(`${cause} ${remedy}. If the declared languages are right, use ${OVERRIDE_OPTION}.`)
}

/** Matches the message, because only the message is serialised from a task process. */
export function isLabelError(error: unknown): boolean {
  return error instanceof InputError && error.message.endsWith(`${OVERRIDE_OPTION}.`)
}
