// The development data of fusion. All paths are relative to the data directory.
import type { Regime } from '../../src-main/methods/fusion/regimes'

/** `deleted` is `nouns` with a third of the gold translations removed from the English side. */
export type Variant = 'raw' | 'nouns' | 'deleted'

export interface TuningCase {
  readonly regime: Regime
  readonly corpus: string
  readonly variant: Variant
  /** Cases that share text are in one group, and are held out together. */
  readonly group: string
  /** The weight of each gold word. */
  readonly weight: number
  readonly goldNames: readonly string[]
}

function defineCase(regime: Regime, corpus: string, variant: Variant, weight: number, ...more: string[]): TuningCase {
  return { regime, corpus, variant, weight, group: getGroup(corpus), goldNames: ['gold.tsv', ...more] }
}

export const TUNING_CASES: readonly TuningCase[] = [
  defineCase('paired', 'wiki-fr-en', 'nouns', 1.5),
  defineCase('paired', 'wiki-bio-es-en', 'nouns', 1),
  defineCase('paired', 'libreoffice-zh-en', 'nouns', 1.5),
  defineCase('paired', 'wiki-bio-es-en', 'deleted', 0.7),
  defineCase('paired', 'wiki-bio-es-en', 'raw', 0.7),
  defineCase('paired', 'libreoffice-zh-en', 'raw', 1),
  defineCase('unpaired', 'breast-cancer-fr-en', 'raw', 1, 'gold-general.tsv'),
  defineCase('unpaired', 'wiki-bio-es-en-halves', 'raw', 0.7),
  defineCase('unpaired', 'libreoffice-zh-en-halves', 'raw', 2),
  defineCase('unpaired', 'ttc-wind-de-en', 'raw', 1),
  defineCase('unpaired', 'ttc-mobile-ru-en', 'raw', 1),
  defineCase('unpaired', 'ttc-wind-zh-en', 'raw', 0.3)
]

/** The name of a corpus without its languages. */
export function getGroup(corpus: string): string {
  return corpus.replace(/-\w\w-en(-halves)?$/, '')
}

export function getSourceLanguage(corpus: string): string {
  return (
    corpus
      .replace(/-halves$/, '')
      .split('-')
      .at(-2) ?? ''
  )
}

export function listCorpusFiles({
  regime,
  corpus,
  variant
}: Pick<TuningCase, 'regime' | 'corpus' | 'variant'>): string[] {
  if (regime === 'unpaired') return ['source', 'target'].map((side) => `unpaired/${corpus}/${side}.jsonl.gz`)
  return [`corpora/${corpus}/${variant === 'raw' ? 'pairs' : 'nouns'}.jsonl.gz`]
}

export function listGoldFiles({ regime, corpus, goldNames }: TuningCase): string[] {
  return goldNames.map((name) => `${regime === 'paired' ? 'corpora' : 'unpaired'}/${corpus}/${name}`)
}

/** The gold files hold no word that is its own translation. Alone, they would teach that no word ever is. */
export function listGeneralLexicons({ corpus, variant }: TuningCase): string[] {
  const language = getSourceLanguage(corpus)
  return ['de', 'es', 'fr'].includes(language) && variant !== 'deleted' ? [`lexicons/muse-${language}-en.tsv`] : []
}
