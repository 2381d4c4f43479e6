// Fits the weights of src-main/alignment/match-features.ts.
import { DocumentSpace } from '../../src-main/alignment/document-space'
import { runSelfLearning } from '../../src-main/alignment/infer-pairs'
import { groupBy } from '../../src-main/core/group-by'
import { buildCase, createPairChecker, indexDocuments, readDocuments, type Variant } from './alignment-cases'

const PAIRED_CORPORA = [
  ...['wiki-bio-es-en', 'wiki-bio-es-en:nouns', 'libreoffice-zh-en', 'libreoffice-zh-en:nouns'],
  ...['libreoffice-it-en', 'europarl-es-en', 'messages']
]
const UNPAIRED_CORPORA = ['breast-cancer-fr-en', 'ttc-wind-de-en', 'ttc-wind-zh-en', 'ttc-mobile-ru-en']

/** Small samples too, since a match has fewer rivals there. */
const PAIRED_VARIANTS: Variant[] = [
  ...[{}, { whole: 1 / 3 }, { whole: 0 }],
  ...[1, 2, 6, 20, 80].flatMap((size) =>
    Array.from({ length: Math.ceil(40 / size) }, (_, index) => [
      { size, seed: index + 1 },
      { size: 2 * size, seed: index + 1, whole: 0 }
    ]).flat()
  )
]

function collectExamples(corpus: string, variants: Variant[]) {
  const documents = readDocuments(corpus)
  return variants.flatMap((variant) => {
    const testCase = buildCase(documents, variant)
    const isCorrect = createPairChecker(testCase)
    const initialSpace = new DocumentSpace(indexDocuments(testCase.documents), [])
    return runSelfLearning(initialSpace, { fixed: [], isBroken: () => false }).map(({ pair, features }) => {
      const kind = [variant.size, variant.whole].join()
      return { corpus, kind, features, values: Object.values(features), label: +isCorrect(pair), weight: 1 }
    })
  })
}

/** Logistic regression by coordinate-wise Newton steps. */
export function fitMatchWeights() {
  const examples = [
    ...PAIRED_CORPORA.flatMap((corpus) => collectExamples(corpus, PAIRED_VARIANTS)),
    ...UNPAIRED_CORPORA.flatMap((corpus) => collectExamples(corpus, [{}, { size: 10 }]))
  ]
  const divideWeights = (getKey: (example: (typeof examples)[number]) => unknown[], power: number) => {
    for (const group of groupBy(examples, getKey)) {
      const sum = group.reduce((total, { weight }) => total + weight, 0)
      for (const example of group) example.weight /= sum ** power
    }
  }
  // Large cases must not drown the small ones, and the two classes get the same weight.
  divideWeights(({ corpus, label, kind }) => [corpus, label, kind], 0.25)
  divideWeights(({ corpus, label }) => [corpus, label], 0.75)
  divideWeights(({ label }) => [label], 1)

  const names = Object.keys(examples[0].features)
  const weights = names.map(() => 0)
  const logits = examples.map(() => 0)
  for (let step = 0; step < 1500 * names.length; step++) {
    const feature = step % names.length
    let [gradient, curvature] = [0, 0]
    examples.forEach(({ values, label, weight }, index) => {
      const probability = 1 / (1 + Math.exp(-logits[index]))
      gradient += weight * (label - probability) * values[feature]
      curvature += weight * probability * (1 - probability) * values[feature] ** 2
    })
    weights[feature] += gradient / curvature
    examples.forEach(({ values }, index) => (logits[index] += (gradient / curvature) * values[feature]))
  }
  return Object.fromEntries(names.map((name, feature) => [name, Number(weights[feature].toFixed(2))]))
}
