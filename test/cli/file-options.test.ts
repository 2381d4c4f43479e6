import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCrosslex, runCrosslexJson } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'

const encodeLatin1 = (text: string) => Buffer.from(text, 'latin1')
const LANGUAGES = ['--from', 'es', '--to', 'en']
const METHOD = ['--annotator', 'tokens', '--set', 'min-count=1']

test("each list's encoding error names the option that reads that list, and the corpus stays UTF-8", async () => {
  const getPath = createScratchDirectory({
    'es/botón.txt': 'botón menú',
    'es/celda.txt': 'celda menú',
    'en/a.txt': 'button menu',
    'en/b.txt': 'cell menu',
    'pairs.csv': encodeLatin1('botón.txt;a.txt\ncelda.txt;b.txt\n'),
    'seed.csv': encodeLatin1('botón;button\n'),
    'gold.csv': encodeLatin1('botón;button\ncelda;cell\n'),
    'stop.txt': encodeLatin1('menú\n')
  })
  const args = [
    'extract',
    getPath('es'),
    getPath('en'),
    ...LANGUAGES,
    ...METHOD,
    '--top',
    '1',
    '--pairs',
    getPath('pairs.csv')
  ]
  args.push(
    '--seed-lexicon',
    getPath('seed.csv'),
    '--gold',
    getPath('gold.csv'),
    '--set',
    `stop-list=${getPath('stop.txt')}`
  )
  for (const option of ['--pairs-encoding', '--stop-list-encoding', '--seed-encoding', '--gold-encoding']) {
    expect((await runCrosslex(...args)).stderr).toContain(option)
    args.push(option, 'windows-1252')
  }
  const { stdout } = await runCrosslex(...args)
  expect(stdout.match(/^\S+\t\S+/gm)).toEqual(['source\ttarget', 'botón\tbutton', 'celda\tcell'])
})

test('--columns and --header resolve an ambiguous ranking and gold file', async () => {
  const getPath = createScratchDirectory({
    'ranking.tsv': 'perro\tcat\t0.9\nperro\tdog\t0.1\ngato\tcat\t0.2\ngato\tdog\t0.7\n',
    'gold.tsv': 'note\tanswer\tquestion\nfirst\tdog\tperro\nsecond\tcat\tgato\n'
  })
  const args = ['score', getPath('ranking.tsv'), '--gold', getPath('gold.tsv')]
  expect((await runCrosslex(...args)).stderr).toContain('--gold-columns')
  args.push('--gold-columns', '-,target,source', '--gold-header')
  expect((await runCrosslex(...args)).stderr).toContain('--columns')
  expect(await runCrosslexJson(...args, '--columns', 'source,target,distance')).toMatchObject({
    goldWords: 2,
    acc1: 1
  })
  expect(await runCrosslexJson(...args, '--columns', 'source,target,score')).toMatchObject({ goldWords: 2, acc1: 0 })
})

test('an experiment file takes the same options, and a saved one keeps them', async () => {
  const getPath = createScratchDirectory({
    'pairs.csv': 'x,dog,perro\ny,cat,gato\nz,fish,pez\n',
    'gold.csv': 'dog,x,perro\ncat,y,gato\n',
    'seed.csv': 'x,pez,fish\n',
    'other.tsv': 'perro\tcat\t0.9\nperro\tdog\t0.1\ngato\tcat\t0.2\ngato\tdog\t0.7\n',
    'study.yaml': `
      corpora:
        - { path: pairs.csv, columns: 'id,source,target', header: 0, swap-sides: true, from: es, to: en,
            gold: [{ path: gold.csv, columns: 'target,-,source' }],
            imports: [{ name: Other, ranking: other.tsv, columns: 'source,target,distance' }] }
      methods: [fusion]
      settings: { annotator: tokens, min-count: 1, seed-lexicon: { path: seed.csv, columns: '-,source,target' } }`
  })
  expect(await runCrosslex('run', getPath('study.yaml'), '--workspace', getPath('w'))).toMatchObject({ code: 0 })
  await runCrosslex('experiment', '--workspace', getPath('w'), '--out', getPath('saved.yaml'))
  expect(readFileSync(getPath('saved.yaml'), 'utf8')).toContain('path: seed.csv')
  expect(await runCrosslex('run', getPath('saved.yaml'), '--workspace', getPath('other'))).toMatchObject({ code: 0 })
  const sql = `SELECT acc1, covered_words, settings -> 'seed-lexicon' AS seeds FROM metrics JOIN runs ON id = run ORDER BY runs.method`
  expect(await runCrosslexJson('sql', sql, '--workspace', getPath('other'))).toEqual([
    { acc1: 1, covered_words: 2, seeds: '[["pez","fish"]]' },
    { acc1: 1, covered_words: 2, seeds: null }
  ])
})
