import { describe, expect, test } from 'vitest'
import { getSourceLanguage } from '../../../scripts/fusion-tuning/cases'
import { readGold, selectDeletedWords } from '../../../scripts/fusion-tuning/gold'
import { extract } from '../../../src-main/experiments/runs/extract'
import { UNWATCHED } from '../../../src-main/pipeline/session'
import { getAnnotator, getGoldPaths, prepareVariant, type Variant } from '../../bench/fusion-cases'
import { scorePredictions } from '../../bench/fusion-scores'
import { createScratchDirectory } from '../../support/scratch'
import { openSession } from '../../support/session'
import { hasSharedData } from '../../support/shared'

/** A run under the default settings, scored on the corpus's first gold file. */
async function runFusion(name: string, variant: Variant) {
  const session = await openSession()
  const [path, targetPath] = prepareVariant(createScratchDirectory()(), name, variant)
  const corpus = { languages: [getSourceLanguage(name), 'en'] as const, sources: [{ path, targetPath }] }
  const settings = { annotator: getAnnotator(variant), top: 1 }
  const [{ trust }] = await extract(session, { corpus, settings }, UNWATCHED)
  const rows = await session.workspace.query<{ source: string; target: string; confidence: number }>('FROM candidates')
  const predictions = new Map(rows.map((row) => [row.source, row]))
  const gold = readGold(getGoldPaths(name)[0])
  return { ...scorePredictions(predictions, gold), predictions, gold, trust }
}

describe.skipIf(!hasSharedData)('fusion on the reference corpora', () => {
  test.each([
    ['wiki-fr-en', 0.75, 1 / 3],
    ['wiki-bio-es-en', 0.87, 1 / 2]
  ])(
    '%s: Acc1 is above %f, and nine in ten confident translations are correct',
    async (name, minAccuracy, minConfidentFraction) => {
      const { acc1, wordCount, confidentCount, confidentAcc1 } = await runFusion(name, 'nouns')
      expect(acc1).toBeGreaterThan(minAccuracy)
      expect(confidentCount / wordCount).toBeGreaterThan(minConfidentFraction)
      expect(confidentAcc1).toBeGreaterThan(0.9)
    }
  )

  test.each([
    ['libreoffice-zh-en', 'nouns', 0.62],
    ['libreoffice-zh-en', 'long', 0.58],
    ['libreoffice-zh-en', 'raw', 0.6],
    ['libreoffice-zh-en', 'shuffled', 0.65],
    ['libreoffice-zh-en', 'mixed', 0.55],
    ['libreoffice-it-en', 'nouns', 0.85]
  ] as const)('%s, %s: Acc1 is above %f', async (name, variant, minAccuracy) => {
    expect((await runFusion(name, variant)).acc1).toBeGreaterThan(minAccuracy)
  })

  test.each([
    ['breast-cancer-fr-en', 0.79, 0.35, 0.88],
    ['libreoffice-zh-en-halves', 0.44, 0.44, 0.8],
    ['ttc-wind-de-en', 0.19, 0.08, 0.88]
  ])(
    'unpaired %s: Acc1 is above %f, and above %f on dissimilar words',
    async (name, minAccuracy, minDissimilar, minConfident) => {
      const { acc1, dissimilarAcc1, confidentAcc1, trust } = await runFusion(name, 'raw')
      expect(acc1).toBeGreaterThan(minAccuracy)
      expect(dissimilarAcc1).toBeGreaterThan(minDissimilar)
      expect(confidentAcc1).toBeGreaterThan(minConfident)
      expect(trust?.isTrusted).toBe(true)
    }
  )

  test('unpaired ttc-wind-zh-en is reported as not to be trusted', async () => {
    expect((await runFusion('ttc-wind-zh-en', 'raw')).trust?.isTrusted).toBe(false)
  })

  test('two sides on different subjects are reported as not to be trusted', async () => {
    const [path] = prepareVariant(createScratchDirectory()(), 'libreoffice-zh-en-halves', 'raw')
    const [, targetPath] = prepareVariant(createScratchDirectory()(), 'ttc-wind-de-en', 'raw')
    const corpus = { languages: ['zh', 'en'] as const, sources: [{ path, targetPath }] }
    const [{ trust }] = await extract(await openSession(), { corpus }, UNWATCHED)
    expect(trust?.isTrusted).toBe(false)
  })

  test('under a tenth of the words whose translations were deleted get a confident translation', async () => {
    const { predictions, gold } = await runFusion('wiki-bio-es-en', 'deleted')
    const deletedWords = selectDeletedWords(gold)
    const untranslatable = [...gold].filter(([, targets]) => targets.every((target) => deletedWords.has(target)))
    const { confidentCount, wordCount } = scorePredictions(predictions, new Map(untranslatable))
    expect(confidentCount / wordCount).toBeLessThan(0.1)
  })
})
