import type { Values } from '../../core/setting'
import { type BySide, mapSides, type Side } from '../../core/sides'
import type { Task } from '../../core/stage'
import type { filterSettings } from '../settings'
import { classifyDocument, isForeign, isUntranslated } from './classify-document'
import { CODE_MASK } from './code-spans'
import { CopyDetector } from './copy-detector'
import type { CorpusSample } from './corpus-sample'
import { type DeclaredLanguage, describeLanguage, isSameLanguage } from './declared-language'
import type { Exclusion } from './exclusions'
import { assertLabelsMatch, checkLabel } from './label-check'
import { loadLanguageIdentifier } from './language-identifier'
import { LanguageScorer } from './language-scorer'
import { PassageClassifier } from './passage-classifier'
import { findCodeSpans, type Passage, splitPassages } from './passages'

/** Returns the exclusions of `texts[side]`, sorted and disjoint. A missing partner's text is ''. */
type ProseFilter = (side: Side, texts: BySide<string>) => Exclusion[]

type SampleReader = () => Promise<CorpusSample>
type FilterTask = Pick<Task, 'corpus'> & { readonly settings: Values<typeof filterSettings> }

/**
 * Throws if a sample of the text contradicts the declared languages. Only if the corpus `isFullyPaired` is the partner of
 * an untranslated document excluded too, which keeps the sides parallel.
 */
export async function createProseFilter(
  task: FilterTask,
  readSample: SampleReader,
  isFullyPaired: boolean = true
): Promise<ProseFilter> {
  const languages = mapSides((side) => describeLanguage(task.corpus.languages[side]))
  const classifier = task.settings['check-languages'] ? await createClassifier(languages, readSample) : undefined
  const skipsCode = task.settings['skip-code']
  if (!classifier && !skipsCode) return () => []
  // Within one language, shared wording is not evidence of code.
  const comparesSides = !isSameLanguage(...languages)

  return (side, texts) => {
    const otherSide = (1 - side) as Side
    const partnerTexts = mapSides((textSide) => (comparesSides ? texts[1 - textSide] : ''))
    const copies = mapSides((textSide) => new CopyDetector(partnerTexts[textSide]))
    function* readPassages(textSide: Side): Generator<Passage> {
      for (const passage of splitPassages(texts[textSide], partnerTexts[textSide])) {
        const isCommand = copies[textSide].isSharedCommand(passage.text)
        yield isCommand ? { ...passage, prose: CODE_MASK.repeat(passage.text.length) } : passage
      }
    }
    const passages = [...readPassages(side)]
    const classification = classifier && classifyDocument(classifier, side, passages, copies[side])
    const isUnpaired =
      isFullyPaired &&
      classifier !== undefined &&
      !classification?.isUntranslated &&
      isUntranslated(classifier, otherSide, readPassages(otherSide), texts[otherSide].length, copies[otherSide])
    if (isUnpaired) return [{ start: 0, end: texts[side].length, reason: 'unpaired', language: '' }]

    return passages.flatMap((passage, index): Exclusion[] => {
      const passageClass = classification?.classes[index]
      if (passageClass && isForeign(passageClass)) {
        const reason = passageClass.kind === 'copy' ? 'copy' : 'language'
        return [{ start: passage.start, end: passage.end, reason, language: passageClass.language }]
      }
      return skipsCode ? findCodeSpans(passage).map((span) => ({ ...span, reason: 'code', language: '' })) : []
    })
  }
}

/** Undefined if both sides have the same language, or if the sample does not confirm both declared languages. */
async function createClassifier(
  languages: BySide<DeclaredLanguage>,
  readSample: SampleReader
): Promise<PassageClassifier | undefined> {
  const [sample, identifier] = [await readSample(), await loadLanguageIdentifier()]
  const scorers = mapSides((side) => new LanguageScorer(identifier, languages[side], languages[1 - side]))
  const checks = mapSides((side) => checkLabel(sample[side], scorers[side]))
  assertLabelsMatch(languages, checks)
  if (isSameLanguage(...languages) || !checks.every(({ isConfirmed }) => isConfirmed)) return undefined
  return new PassageClassifier(scorers, sample)
}
