import { computed, type ComputedRef } from 'vue'
import type { Settings } from '../../src-main/core/setting'
import { defineQuery, useRows } from './use-data'
import { usePersistedState } from './view-state'

interface StoredVocabulary {
  readonly id: number
  readonly corpus: number
  /** All of its settings, as JSON. */
  readonly settings: string
}

interface StoredChoice {
  readonly corpus: number
  readonly vocabulary: number | null
  /** The settings that were passed to Annotate, as JSON. */
  readonly settings: string
}

const VOCABULARIES = defineQuery<StoredVocabulary>('SELECT id, corpus, all_settings AS settings FROM vocabularies')

const CHOICES = defineQuery<StoredChoice>(
  `SELECT c.id AS corpus, v.id AS vocabulary, c.vocabulary_settings AS settings
   FROM corpora c LEFT JOIN vocabularies v ON v.corpus = c.id AND v.is_chosen WHERE c.vocabulary_settings IS NOT NULL`
)

interface VocabularyChoice {
  readonly isLoaded: ComputedRef<boolean>
  /** The settings of the vocabulary selected in the Overview, or else of the last Annotate. Empty for the defaults. */
  getSettings(corpus: number): Settings
  /** Whether `vocabulary` has the chosen settings of `corpus`, ignoring additional phrases. */
  isChosen(corpus: number, vocabulary: number | null): boolean
}

export function useVocabularyChoice(): VocabularyChoice {
  const [vocabularies, choices] = [useRows(VOCABULARIES), useRows(CHOICES)]
  const selected = usePersistedState<number | undefined>('vocabulary', undefined)
  const parseSettings = (row?: { settings: string }): Settings => JSON.parse(row?.settings ?? '{}') as Settings
  const findVocabulary = (id?: number | null): StoredVocabulary | undefined =>
    vocabularies.value?.find((vocabulary) => vocabulary.id === id)

  function findChoice(corpus: number): Omit<StoredChoice, 'corpus'> | undefined {
    const stored = choices.value?.find((choice) => choice.corpus === corpus)
    const selectedVocabulary = findVocabulary(selected.value)
    const isOverridden = selectedVocabulary?.corpus === corpus && selectedVocabulary.id !== stored?.vocabulary
    return isOverridden ? { vocabulary: selectedVocabulary.id, settings: selectedVocabulary.settings } : stored
  }

  function isChosen(corpus: number, vocabulary: number | null): boolean {
    const choice = findChoice(corpus)
    const actual = parseSettings(findVocabulary(vocabulary))
    return Object.entries(parseSettings(findVocabulary(choice?.vocabulary) ?? choice)).every(
      ([name, value]) => (name === 'phrases' && !value) || JSON.stringify(actual[name]) === JSON.stringify(value)
    )
  }

  return {
    isLoaded: computed(() => Boolean(vocabularies.value && choices.value)),
    getSettings: (corpus) => parseSettings(findChoice(corpus)),
    isChosen
  }
}
