import { type BySide, type Side, SOURCE, TARGET } from '../core/sides'
import { loadLookupFolding } from '../vocabulary/word-folding'
import { isVocabularyCaseSensitive, readInflectedForms, readStoredWords } from '../workspace/lexicon'
import type { Workspace } from '../workspace/workspace'

/** Maps the terms that a user types to the words of one side of a vocabulary. */
export interface TermMatcher {
  readonly isCaseSensitive: boolean
  /** Folds letter case, Unicode composition and Chinese script, whatever the vocabulary's settings. */
  fold(term: string): string
  /** The word that is spelt as `term`, or else the most frequent that folds alike, or else that `term` inflects. */
  findWord(term: string, matchesInflections: boolean): string | undefined
  /** Equal for two terms that the vocabulary treats as one word, whether it holds that word or not. */
  getKey(term: string, matchesInflections: boolean): string
}

/** The review list stores a decision on each key press, and a stored vocabulary never changes. */
const cache = new WeakMap<Workspace, { vocabulary: number; matchers: BySide<TermMatcher> }>()

/** Without a `vocabulary`, terms are only folded. */
export async function loadTermMatchers(
  workspace: Workspace,
  vocabulary: number | null,
  languages: BySide<string>
): Promise<BySide<TermMatcher>> {
  const cached = cache.get(workspace)
  if (cached?.vocabulary === vocabulary) return cached.matchers
  const loadSide = (side: Side): Promise<TermMatcher> => loadMatcher(workspace, vocabulary ?? -1, side, languages[side])
  const matchers = [await loadSide(SOURCE), await loadSide(TARGET)] as const
  if (vocabulary !== null) cache.set(workspace, { vocabulary, matchers })
  return matchers
}

async function loadMatcher(
  workspace: Workspace,
  vocabulary: number,
  side: Side,
  language: string
): Promise<TermMatcher> {
  const fold = await loadLookupFolding(language)
  const isCaseSensitive = await isVocabularyCaseSensitive(workspace, vocabulary)
  const { word: words, display } = await readStoredWords(workspace, vocabulary, side)
  const forms = await readInflectedForms(workspace, vocabulary, side)
  // Ids ascend as frequency falls, and a Map keeps the last value of a key, so the entries are reversed.
  const indexWords = (texts: readonly string[], getWord: (row: number) => string): Map<string, string> =>
    new Map(texts.map((text, row) => [fold(text), getWord(row)] as const).reverse())
  const exactWords = new Set(words)
  const byFoldedWord = indexWords(words, (id) => words[id])
  const byDisplay = indexWords(display, (id) => words[id])
  const byForm = indexWords(forms.form, (row) => words[forms.word[row]])

  const findWord = (term: string, matchesInflections: boolean): string | undefined => {
    if (exactWords.has(term)) return term
    const folded = fold(term)
    return byFoldedWord.get(folded) ?? byDisplay.get(folded) ?? (matchesInflections ? byForm.get(folded) : undefined)
  }
  return {
    isCaseSensitive,
    fold,
    findWord,
    getKey: (term, matchesInflections) => findWord(term, matchesInflections) ?? (isCaseSensitive ? term : fold(term))
  }
}
