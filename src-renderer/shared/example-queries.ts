import { defineQuery } from './use-data'

interface Example {
  readonly document: number
  readonly sentence: string
  /** The word's inflected forms. */
  readonly forms: readonly string[]
}

export const EXAMPLES = defineQuery<Example>(
  `SELECT DISTINCT ON (sentence) document, sentence, forms
   FROM example_sentences($corpus, $annotation, $vocabulary, $side, $word, $translation)
   ORDER BY is_shared DESC, penalty, document LIMIT $limit`
)
