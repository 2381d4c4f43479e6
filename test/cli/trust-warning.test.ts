import { expect, test } from 'vitest'
import { runCrosslex, runCrosslexJson } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { createToyPairs, toJsonLines } from '../support/toy-corpus'
import { patchFusionReports, UNTRUSTED } from '../support/trust'

const HEADING = 'Warning: This lexicon cannot be trusted. The comparability of the two sides is 0.13 out of 1.\n'

test('a stored trust report reaches the view, the JSON and standard error, and an older run has none', async () => {
  const getPath = createScratchDirectory({ 'toy.jsonl': toJsonLines(createToyPairs()) })
  const workspace = ['--workspace', getPath('w')]
  const extract = ['extract', getPath('toy.jsonl'), '--from', 'es', '--to', 'en', '--annotator', 'tokens', ...workspace]
  const { run } = await runCrosslexJson(...extract)
  await patchFusionReports(getPath('w'), { ...UNTRUSTED, notes: UNTRUSTED.warnings })

  const cached = await runCrosslex(...extract, '--json')
  expect(JSON.parse(cached.stdout)).toMatchObject({ run, ...UNTRUSTED })
  expect(cached.stderr.endsWith(`Add more text.\n${HEADING}`), cached.stderr).toBe(true)
  for (const command of [['lexicon'], ['review', 'export', String(run), '--out', getPath('glossary.tbx')]])
    expect((await runCrosslex(...command, ...workspace)).stderr).toBe(`${HEADING}Add more text.\n`)
  expect(await runCrosslexJson('sql', 'FROM trust_reports', ...workspace)).toEqual([
    { run, comparability: 0.125, confident_words: 3, is_trusted: false, warnings: ['Add more text.'] }
  ])

  await patchFusionReports(getPath('w'), { comparability: null, confidentWords: null, isTrusted: null, warnings: null })
  expect(await runCrosslex('lexicon', ...workspace)).toMatchObject({ code: 0, stderr: '' })
})
