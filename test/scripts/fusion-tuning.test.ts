import { Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { TUNING_CASES } from '../../scripts/fusion-tuning/cases'
import { assertDataHashes } from '../../scripts/fusion-tuning/data-hashes'
import { fitSoftmaxRegression } from '../../scripts/fusion-tuning/softmax-regression'
import { createScratchDirectory } from '../support/scratch'
import { hasSharedData, resolveSharedData } from '../support/shared'

test('from zero, softmax regression finds the log odds of a candidate against NULL', () => {
  const features = { rowCount: 1, columnCount: 1, values: Float32Array.of(1) }
  const examples = [
    { features, isCorrect: [true], weight: 300 },
    { features, isCorrect: [false], weight: 100 }
  ]
  expect(fitSoftmaxRegression(examples, new Float64Array(1), Matrix.eye(1, 1, 1e-6))[0]).toBeCloseTo(Math.log(3), 2)
})

test('the tuner refuses data with another hash', async () => {
  const entry = TUNING_CASES.find(({ corpus }) => corpus === 'libreoffice-zh-en')!
  const resolvePath = createScratchDirectory({
    'corpora/libreoffice-zh-en/nouns.jsonl.gz': '',
    'corpora/libreoffice-zh-en/gold.tsv': 'a\tb\n'
  })
  await expect(assertDataHashes(resolvePath(), [entry])).rejects.toThrow(/hashes differ.*gold\.tsv/s)
})

test.skipIf(!hasSharedData)('the development data has the recorded hashes', async () => {
  await expect(assertDataHashes(resolveSharedData(), TUNING_CASES)).resolves.toBeUndefined()
})
