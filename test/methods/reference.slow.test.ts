import { describe, expect, test } from 'vitest'
import { extract } from '../../src-main/experiments/runs/extract'
import { UNWATCHED } from '../../src-main/pipeline/session'
import { openSession } from '../support/session'
import { hasSharedData, resolveSharedData } from '../support/shared'

const METHODS = ['direct-swr', 'topic-bc', 'ti-cue', 'response-bc', 'inverted-index', 'spelling']

/** Acc@1 from an independent implementation in numpy and C, at K = 500 and 200 sweeps. */
const REFERENCE = {
  'wiki-fr-en': [0.051, 0.094, 0.067, 0.108, 0.165, 0.394],
  'wiki-bio-es-en': [0.061, 0.082, 0.085, 0.093, 0.328, 0.446],
  'libreoffice-zh-en': [0.278, 0.324, 0.294, 0.314, 0.42, 0],
  'libreoffice-it-en': [0.288, 0.445, 0.299, 0.475, 0.695, 0.464]
}

describe.skipIf(!hasSharedData)('on the reference corpora', () => {
  test.each(Object.entries(REFERENCE))(
    'Acc@1 on %s is within 0.03 of an independent implementation',
    async (name, expected) => {
      const corpus = {
        languages: [name.split('-').at(-2)!, 'en'] as const,
        sources: [{ path: resolveSharedData('corpora', name, 'nouns.jsonl.gz') }]
      }
      const settings = { annotator: 'tokens', topics: 500, sweeps: 200 }
      const runs = await extract(
        await openSession(),
        { corpus, methods: METHODS, settings, gold: resolveSharedData('corpora', name, 'gold.tsv') },
        UNWATCHED
      )
      const measured = runs.map(({ figures }) => figures!.acc1!)
      console.log(name, measured.map((value) => value.toFixed(3)).join(' '))
      expect(METHODS.filter((_, index) => Math.abs(measured[index] - expected[index]) > 0.03)).toEqual([])
    }
  )
})
