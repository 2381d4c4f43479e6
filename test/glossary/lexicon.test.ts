import { expect, test } from 'vitest'
import { extract } from '../../src-main/experiments/runs/extract'
import { readLexicon } from '../../src-main/glossary/lexicon'
import { UNWATCHED } from '../../src-main/pipeline/session'
import { createScratchDirectory } from '../support/scratch'
import { openSession } from '../support/session'
import { toJsonLines } from '../support/toy-corpus'

test('a lexicon has examples and display forms, and decisions override its candidates', async () => {
  const texts = [
    ['😀 Hallo. Das Haus steht.', 'The house stands.'],
    ['Ein Haus!', 'A house!'],
    ['Der Hund bellt.', 'The dog barks.'],
    ['Ein Hund.', 'A dog.']
  ]
  const path = createScratchDirectory({
    'p.jsonl': toJsonLines(texts.map(([source, target]) => ({ source: { text: source }, target: { text: target } })))
  })('p.jsonl')
  const session = await openSession()
  const request = {
    corpus: { languages: ['de', 'en'] as const, sources: [{ path }] },
    methods: ['inverted-index'],
    settings: { 'min-count': 2 }
  }
  const [{ run }] = await extract(session, request, UNWATCHED)

  const { entries } = await readLexicon(session, { run, top: 1, examples: true })
  expect(entries).toMatchObject([
    {
      source: 'haus',
      sourceDisplay: 'Haus',
      target: 'house',
      sourceExample: 'Das Haus steht.',
      targetExample: 'The house stands.'
    },
    { source: 'hund', target: 'dog', rank: 1, score: 1, frequency: 2 }
  ])
  const decisions = [
    { source: 'hund', target: 'hound', status: 'corrected', note: 'Ours.' },
    { source: 'haus', target: 'house', status: 'rejected' },
    { source: '__proto__', target: 'x', status: 'added' }
  ] as const
  const reviewed = await readLexicon(session, { run, top: 1, decisions })
  expect(reviewed.entries).toMatchObject([
    decisions[1],
    { ...decisions[0], rank: undefined, sourceDisplay: 'Hund' },
    decisions[2]
  ])
  expect((await readLexicon(session, { run, decisions, statuses: ['added'] })).entries).toHaveLength(1)
})
