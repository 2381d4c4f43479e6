import { defineQuery } from '../shared/use-data'

export interface GoldWord {
  readonly source: string
  readonly translations: string
  readonly frequency: number | null
  readonly status: 'covered' | 'source-missing' | 'translation-missing'
  readonly split: string | null
}

export const GOLD_WORDS = defineQuery<GoldWord>(
  `SELECT source, translations, frequency, split, status FROM gold_coverage($goldSet, $vocabulary)
   ORDER BY frequency DESC NULLS LAST, source_form`
)
