import { expect, test } from 'vitest'
import { compare } from '../../src-main/analysis/compare'
import { runExperiment } from '../../src-main/experiments/experiment'
import { addGoldSet } from '../../src-main/experiments/gold/add-gold'
import { extract } from '../../src-main/experiments/runs/extract'
import { UNWATCHED } from '../../src-main/pipeline/session'
import { runCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { createRecorder, openSession } from '../support/session'
import { createToyGold, toJsonLines } from '../support/toy-corpus'
import { createTranslations } from './support'

const TEXTS = createTranslations()

/** The sources keep their order, and `targets` are numbered in theirs, so the ids always form pairs. */
function writeCorpus(targets: string[]) {
  const file = createScratchDirectory({
    'pairs.jsonl': toJsonLines(
      TEXTS.map(([text], id) => ({ id: `${id}; a|b`, source: { text }, target: { text: targets[id] } }))
    ),
    'gold.tsv': createToyGold(),
    'confirmed.tsv': '\ufeff0; a|b\t1; a|b\r\n'
  })
  return { file, corpus: { languages: ['es', 'en'] as const, sources: [{ path: file('pairs.jsonl') }] } }
}

test('a run on inferred pairs says so in its signature and in tables', async () => {
  const { file, corpus } = writeCorpus(TEXTS.map(([, text]) => text).reverse())
  const session = await openSession()
  const request = { corpus, methods: ['inverted-index'], gold: file('gold.tsv') }
  const runMode = async (alignment: string) =>
    (await extract(session, { ...request, settings: { annotator: 'tokens', alignment } }, UNWATCHED))[0]
  const [auto, given] = [await runMode('auto'), await runMode('given')]
  expect(auto.figures?.acc1).toBeGreaterThan(0.95)
  expect(given.figures?.acc1).toBeLessThan(0.2)
  expect(auto.signature).toContain('|inferred-pairs:80|rejected-pairs:80|')
  expect(given.signature).not.toContain('inferred')
  expect((await compare(session, {}, UNWATCHED)).caveats).toEqual([
    'Inverted index with alignment auto used 80 document pairs, all of them inferred from content; 80 given pairs were set aside.'
  ])
  await expect(runMode('none')).rejects.toThrow('--alignment none gives none')

  // As an older release stored it.
  await session.workspace.transaction((connection) =>
    connection.run(
      `UPDATE store.runs SET stages = (SELECT list(id) FROM store.stages s WHERE list_contains(stages, s.id) AND s.name <> 'alignment'),
         settings = json_merge_patch(settings, '{"alignment": null, "confirmed-pairs": null, "broken-pairs": null}')
       WHERE id = ${given.run}`
    )
  )
  const [{ id }] = await session.workspace.query<{ id: number }>('SELECT id FROM corpora')
  const added = await addGoldSet(session, { corpus: id, gold: { pairs: [['s1', 't1']] } }, UNWATCHED)
  expect([added.scoredRuns, added.failures]).toEqual([[auto.run, given.run], []])
  const { rows } = await compare(session, {}, UNWATCHED)
  expect(rows.map(({ headings }) => headings.at(-1)?.text).sort()).toEqual(['auto', 'given'])
})

test('with too few pairs a topic method is refused before training, and the rest of its grid runs', async () => {
  const { file } = writeCorpus(createTranslations({ seed: 2 }).map(([, text]) => text))
  const corpora = [{ path: file('pairs.jsonl'), from: 'es', to: 'en' }]
  const experiment = { name: 'unpaired', corpora, methods: ['topic-bc', 'spelling'], settings: { annotator: 'tokens' } }
  const watcher = createRecorder()
  const { done, failures } = await runExperiment(await openSession(), { experiment }, watcher)
  expect(done).toHaveLength(1)
  expect(failures.map(({ error }) => error)).toEqual([
    expect.stringContaining(
      'Topic-BC needs at least 20 document pairs, and the alignment has none. Use --method fusion'
    )
  ])
  expect(watcher.started()).not.toContain('model')
})

test('the command reports the counts, and reads confirmed pairs from a file of names', async () => {
  const { file } = writeCorpus(TEXTS.map(([, text]) => text))
  const { stderr } = await runCrosslex(
    ...['extract', file('pairs.jsonl'), '--from', 'es', '--to', 'en', '--annotator', 'tokens'],
    ...['--method', 'inverted-index', '--alignment', 'content', '--set', `confirmed-pairs=${file('confirmed.tsv')}`]
  )
  expect(stderr).toContain(
    'Document pairs: 0 kept as given, 78 inferred from content, 1 confirmed. Documents left unpaired: 1 source and 1 target.'
  )
})
