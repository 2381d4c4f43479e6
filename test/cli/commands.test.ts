import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { runCrosslex, runCrosslexJson, startCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'
import { createToyGold, createToyPairs, toJsonLines } from '../support/toy-corpus'

const LANGUAGES = ['--from', 'es', '--to', 'en', '--annotator', 'tokens']
const createToyFiles = () =>
  createScratchDirectory({
    'pairs.jsonl': toJsonLines(createToyPairs()),
    'gold.tsv': createToyGold(),
    'broken.jsonl': `${toJsonLines(createToyPairs({ pairs: 2 }))}{"source": \n`,
    'three.txt': 'a\nb\nc\n',
    'two.txt': 'a\nb\n'
  })

test('extract, score and sql give the same metrics', async () => {
  const file = createToyFiles()
  const settings = ['--method', 'response-bc', '--set', 'topics=10', '--set', 'sweeps=20', '--top', '40']
  const files = ['--gold', file('gold.tsv'), '--out', file('out.tsv'), '--workspace', file('w')]
  const extracted = await runCrosslexJson('extract', file('pairs.jsonl'), ...LANGUAGES, ...settings, ...files)
  expect(extracted).toMatchObject({
    goldWords: 40,
    coveredWords: 40,
    trainSeconds: expect.any(Number),
    signature: expect.stringMatching(/topics:10\|.*seed:1\|/)
  })
  expect(extracted.mrr).toBeGreaterThan(extracted.acc1)
  const lines = readFileSync(file('out.tsv'), 'utf8').trimEnd().split('\n')
  expect([lines[0].split('\t').slice(0, 4), lines.length]).toEqual([['source', 'target', 'rank', 'score'], 1 + 40 * 40])

  const { acc1, acc5, acc10, mrr } = extracted
  expect(await runCrosslexJson('score', file('out.tsv'), '--gold', file('gold.tsv'))).toMatchObject({
    acc1,
    acc5,
    acc10,
    mrr
  })
  expect(await runCrosslexJson('sql', 'SELECT acc1, acc5, acc10, mrr FROM metrics', '--workspace', file('w'))).toEqual([
    { acc1, acc5, acc10, mrr }
  ])
})

test('without a workspace the lexicon goes to standard output, and nothing is left behind', async () => {
  const file = createToyFiles()
  mkdirSync(file('tmp'))
  const { code, stdout } = await startCrosslex(
    ['extract', file('pairs.jsonl'), ...LANGUAGES, '--method', 'inverted-index', '--top', '1'],
    { TMPDIR: file('tmp') }
  ).ended
  expect([code, readdirSync(file('tmp'))]).toEqual([0, []])
  expect(stdout).toMatch(/^s7\tt7\t1\t0\.\d+\t/m)
})

test('SIGINT cancels the command and removes its temporary files', async () => {
  const file = createToyFiles()
  mkdirSync(file('tmp'))
  const running = startCrosslex(
    ['extract', file('pairs.jsonl'), ...LANGUAGES, '--method', 'topic-bc', '--set', 'sweeps=1000000'],
    { TMPDIR: file('tmp') }
  )
  await vi.waitUntil(() => running.output.stderr.includes('Counting words'), { timeout: 100_000 })
  running.child.kill('SIGINT')
  expect([(await running.ended).code, readdirSync(file('tmp'))]).toEqual([130, []])
})

test.each([
  [['missing.jsonl'], /missing\.jsonl.*no such file/i],
  [['broken.jsonl'], /broken\.jsonl, line 3/],
  [['pairs.jsonl', '--set', 'beta=0'], /"beta" must be a number from 1e-12/],
  [['pairs.jsonl', '--set', 'topcs=5'], /Did you mean "topics"/],
  [['pairs.jsonl', '--set', '__proto__=5'], /Unknown setting/],
  [['pairs.jsonl', '--method', 'respons-bc'], /Did you mean "response-bc"/],
  [['pairs.jsonl', '--out', 'pairs.jsonl'], /would be replaced/],
  [['pairs.jsonl', '--method', 'topic-bc', '--order', 'confidence'], /gives no confidence/]
])('extract %j gets one message, and makes no workspace', async (inputs, message) => {
  const file = createToyFiles()
  const args = inputs.map((input) => (input.includes('.') ? file(input) : input))
  const { code, stdout, stderr } = await runCrosslex('extract', ...args, ...LANGUAGES, '--workspace', file('w'))
  expect([code, stdout, existsSync(file('w')), existsSync(file('w.tasks'))]).toEqual([1, '', false, false])
  expect(stderr).toMatch(message)
  expect(stderr.trimEnd().split('\n')).toHaveLength(1)
})

test('text files of unequal length are not paired by line', async () => {
  const file = createToyFiles()
  const paths = [file('three.txt'), file('two.txt')]
  const { code, stdout } = await runCrosslex('corpus', 'preview', ...paths, '--from', 'es', '--to', 'en')
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^1 pair\n.*3 and 2 lines, so they cannot be paired/s)])
})

test('help has examples, methods and settings', async () => {
  expect((await runCrosslex('extract', '--help')).stdout).toMatch(/response-bc.*top-responses.*Examples:/s)
})
