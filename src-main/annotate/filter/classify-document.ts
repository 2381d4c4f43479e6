import type { Side } from '../../core/sides'
import type { CopyDetector } from './copy-detector'
import { type Classification, type PassageClassifier, UNDECIDED } from './passage-classifier'
import type { Passage } from './passages'

interface DocumentClassification {
  /** Indexed by passage, after propagation to undecided passages. */
  readonly classes: readonly Classification[]
  /** At most `MAX_NATIVE_RATIO` of the classified text is in the declared language. */
  readonly isUntranslated: boolean
}

/** An untranslated page may still have a translated menu or notice. */
const MAX_NATIVE_RATIO = 0.1
const MIN_FOREIGN_RATIO = 0.3
const JOINED_PASSAGE_COUNT = 40

export function isForeign({ kind }: Classification): boolean {
  return kind === 'copy' || kind === 'language'
}

export function classifyDocument(
  classifier: PassageClassifier,
  side: Side,
  passages: readonly Passage[],
  copies: CopyDetector
): DocumentClassification {
  let classes = passages.map((passage) => classifier.classifyPassage(side, passage, copies))
  const hasForeignLanguage = classes.some(({ kind }) => kind === 'language')
  if (hasForeignLanguage && sumLengths(passages, classes, isForeign) > sumLengths(passages, classes, isNative))
    classes = passages.map((passage) => classifier.classifyPassage(side, passage, copies, 'thorough'))

  const pageClass = findPageClass(passages, classes, copies) ?? classifyJoinedPassages()
  if (pageClass)
    return { classes: classes.map((label) => (isForeign(label) ? label : pageClass)), isUntranslated: true }
  return { classes: propagateClasses(passages, classes, copies), isUntranslated: false }

  /** Headings and labels are too short to classify separately. */
  function classifyJoinedPassages(): Classification | undefined {
    if (passages.length < 2 || classes.some(isNative)) return undefined
    const leading = passages.slice(0, JOINED_PASSAGE_COUNT)
    const [text, prose] = (['text', 'prose'] as const).map((key) => leading.map((passage) => passage[key]).join(' '))
    return [classifier.classifyPassage(side, { text, prose }, copies, 'page')].find(isForeign)
  }
}

/** The class of the first foreign passage, if the page consists mostly of foreign passages and copies. */
function findPageClass(
  passages: readonly Passage[],
  classes: readonly Classification[],
  copies: CopyDetector
): Classification | undefined {
  const foreignLength = sumLengths(passages, classes, isForeign)
  if (foreignLength <= sumLengths(passages, classes, isNative)) return undefined
  // Text shared by both sides is not evidence of translation.
  const uncopied = passages.map((passage, index) =>
    !isForeign(classes[index]) && copies.isCopy(passage.text) ? { ...passage, text: '' } : passage
  )
  const nativeLength = sumLengths(uncopied, classes, isNative)
  const undecidedLength = sumLengths(uncopied, classes, (label) => label === UNDECIDED)
  const isForeignPage =
    nativeLength <= MAX_NATIVE_RATIO * (nativeLength + foreignLength) &&
    foreignLength >= MIN_FOREIGN_RATIO * (foreignLength + undecidedLength)
  return isForeignPage ? classes.find(isForeign) : undefined
}

/** Like `classifyDocument(…).isUntranslated`, but returns early once enough text is native. */
export function isUntranslated(
  classifier: PassageClassifier,
  side: Side,
  passages: Iterable<Passage>,
  textLength: number,
  copies: CopyDetector
): boolean {
  const seen: Passage[] = []
  let nativeLength = 0
  for (const passage of passages) {
    seen.push(passage)
    if (isNative(classifier.classifyPassage(side, passage, copies)) && !copies.isExactCopy(passage.text))
      nativeLength += passage.text.length
    if (nativeLength > MAX_NATIVE_RATIO * textLength && nativeLength > 0.5 * passage.end) return false
  }
  return classifyDocument(classifier, side, seen, copies).isUntranslated
}

function isNative({ kind }: Classification): boolean {
  return kind === 'native'
}

function sumLengths(
  passages: readonly Passage[],
  classes: readonly Classification[],
  predicate: (classification: Classification) => boolean
): number {
  return passages.reduce((sum, { text }, index) => sum + (predicate(classes[index]) ? text.length : 0), 0)
}

/** An undecided passage is foreign between two foreign ones, and so is a copied heading above a foreign one. */
function propagateClasses(
  passages: readonly Passage[],
  classes: readonly Classification[],
  copies: CopyDetector
): Classification[] {
  const propagated = [...classes]
  let previous = -1
  for (const [next, nextClass] of classes.entries()) {
    if (nextClass === UNDECIDED) continue
    if (isForeign(nextClass)) {
      const isEnclosed = previous >= 0 && isForeign(classes[previous])
      if (isEnclosed) propagated.fill(nextClass, previous + 1, next)
      else if (next - 1 > previous && copies.isExactCopy(passages[next - 1].text)) propagated[next - 1] = nextClass
    }
    previous = next
  }
  return propagated
}
