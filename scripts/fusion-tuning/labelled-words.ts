import path from 'node:path'
import type { FusionCorpus } from '../../src-main/methods/fusion/corpus'
import { buildWordIndexes } from '../../src-main/vocabulary/read-vocabulary'
import { listGeneralLexicons, listGoldFiles, type TuningCase } from './cases'
import { type Gold, isDissimilar, readGold } from './gold'

/** A source word, and its gold targets that are in the vocabulary. */
export interface LabelledWord {
  readonly source: number
  readonly targets: readonly number[]
  readonly weight: number
}

const GENERAL_LEXICON_WEIGHT = 0.5
/** On unpaired text, cognates would otherwise dominate the fit, and users need the other words most. */
const DISSIMILAR_WEIGHT = 1.5

function labelWords({ sides }: FusionCorpus, gold: Gold, weight: number): LabelledWord[] {
  const [sources, targets] = buildWordIndexes(sides)
  return [...gold].flatMap(([word, translations]) => {
    const source = sources.get(word)
    return source === undefined
      ? []
      : { source, targets: translations.flatMap((form) => targets.get(form) ?? []), weight }
  })
}

export function readLabelledWords(dataDirectory: string, entry: TuningCase, corpus: FusionCorpus): LabelledWord[] {
  const [gold, general] = [listGoldFiles, listGeneralLexicons].map((list) =>
    readGold(...list(entry).map((file) => path.join(dataDirectory, file)))
  )
  const extra = [...general].filter(
    ([word, targets]) => !gold.has(word) && (entry.variant === 'raw' || targets.includes(word))
  )
  const isCovered = ({ targets }: LabelledWord): boolean => targets.length > 0
  const words = [
    ...labelWords(corpus, gold, entry.weight).filter((word) => entry.variant === 'deleted' || isCovered(word)),
    // On unpaired text, many words have no translation on the other side.
    ...labelWords(corpus, new Map(extra), entry.weight * GENERAL_LEXICON_WEIGHT).filter(
      (word) => entry.regime === 'unpaired' || isCovered(word)
    )
  ]
  if (entry.regime === 'paired') return words
  const [sources, targets] = corpus.sides.map(({ word }) => word)
  return words.map((word) => {
    const isFavoured =
      isCovered(word) &&
      isDissimilar(
        sources[word.source],
        word.targets.map((id) => targets[id])
      )
    return isFavoured ? { ...word, weight: DISSIMILAR_WEIGHT * word.weight } : word
  })
}
