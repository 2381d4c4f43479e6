import { readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { runCrosslex, runCrosslexJson } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { toJsonLines } from '../support/toy-corpus'
import { buildPairs } from './bilingual-text'

function writeCorpus(pairs: [string, string][]) {
  const getPath = createScratchDirectory()
  writeFileSync(
    getPath('pairs.jsonl'),
    toJsonLines(pairs.map(([source, target]) => ({ source: { text: source }, target: { text: target } })))
  )
  const workspace = ['--workspace', getPath('study.crosslex')]
  const extract = (...args: string[]) =>
    runCrosslex(
      'extract',
      getPath('pairs.jsonl'),
      '--set',
      'min-count=1',
      '--out',
      getPath('lexicon.tsv'),
      ...workspace,
      ...args
    )
  return {
    extract,
    lexiconFile: getPath('lexicon.tsv'),
    query: (sql: string) => runCrosslexJson('sql', sql, ...workspace)
  }
}

describe('extract', () => {
  it('reports untranslated pages, keeps their text, and makes no entry of them', async () => {
    const { extract, lexiconFile, query } = writeCorpus([...buildPairs('es', 'en'), ...buildPairs('es', 'es')])
    const { stderr } = await extract('--from', 'es', '--to', 'en')
    expect(stderr).toContain('on the target side: 4 passages copied from the other side.')
    expect(readFileSync(lexiconFile, 'utf8')).not.toMatch(/^[^\t]+\t(granjero|ventana)\t/m)
    expect(
      await query(`SELECT side, reason, language, left(text, 11) AS text FROM exclusions WHERE pair = 4 ORDER BY side`)
    ).toEqual([
      { side: 'source', reason: 'unpaired', language: null, text: 'El granjero' },
      { side: 'target', reason: 'copy', language: 'es', text: 'El granjero' }
    ])
  })

  it('refuses a wrong label and stores nothing, unless check-languages is off', async () => {
    const { extract, query } = writeCorpus(buildPairs('es', 'en'))
    expect((await extract('--from', 'de', '--to', 'en', '--set', 'check-languages=false')).code).toBe(0)
    const stages = await query('SELECT id FROM store.stages ORDER BY id')
    const { code, stderr } = await extract('--from', 'fr', '--to', 'en')
    expect(stderr).toContain('declared as French (fr), but its text is Spanish (es)')
    expect(code).not.toBe(0)
    expect(await query('SELECT id FROM store.stages ORDER BY id')).toEqual(stages)
  })
})
