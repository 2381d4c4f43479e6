import { deflateSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { buildDocx } from '../corpus/office-files'
import { startCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'

type Files = Record<string, string | Uint8Array>

const HEAP_LIMIT = { NODE_OPTIONS: '--max-old-space-size=1000' }
const TIMEOUT_MS = 60_000

const fillBuffer = (megabytes: number, pattern: string) => Buffer.alloc(megabytes * 1e6, pattern)
const concatBuffers = (...parts: (string | Buffer)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)))
/** Concatenated gzip members, which decompress to 5 GB. */
const buildGzipBomb = (head: string, pattern: string) =>
  concatBuffers(gzipSync(head), ...Array(500).fill(gzipSync(fillBuffer(10, pattern))))
const buildLongText = () => fillBuffer(210, `${'word '.repeat(199)}word\n`)
const createBothSides = (name: string, content: string | Uint8Array): Files => ({
  [`es/${name}`]: content,
  [`en/${name}`]: content
})

function buildPdf(content: Buffer) {
  const stream = deflateSync(content)
  return concatBuffers(
    '%PDF-1.4\n1 0 obj\n<< /Type /Catalog /Pages 2 0 R >>\nendobj\n2 0 obj\n<< /Type /Pages /Kids [3 0 R] /Count 1 >>\nendobj\n',
    '3 0 obj\n<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R >>\nendobj\n',
    `4 0 obj\n<< /Length ${stream.length} /Filter /FlateDecode >>\nstream\r\n`,
    stream,
    '\nendstream\nendobj\ntrailer\n<< /Root 1 0 R >>\n%%EOF'
  )
}

async function runAndExpectFailure(files: Files, command: (paths: string[]) => string[]) {
  const getPath = createScratchDirectory(files)
  const { child, ended } = startCrosslex(command(Object.keys(files).map((name) => getPath(name))), HEAP_LIMIT)
  const timer = setTimeout(() => child.kill('SIGKILL'), TIMEOUT_MS)
  const { code, stderr } = await ended
  clearTimeout(timer)
  expect(code).toBe(1)
  return stderr
}

const CORPORA: [string, () => Files, RegExp][] = [
  ['blank lines in gzip', () => ({ 'a.jsonl.gz': buildGzipBomb('', '\n') }), /over 500 times its size/],
  ['empty cells in gzip', () => ({ 'a.csv.gz': buildGzipBomb('es,en\n', ',') }), /over 500 times its size/],
  ['an endless line', () => ({ 'a.jsonl': fillBuffer(210, 'a') }), /over 200 million characters/],
  ['an endless quoted cell', () => ({ 'a.csv': concatBuffers('es,en\na,"', fillBuffer(60, 'a')) }), /over 50 MB/],
  ['an HTML page', () => createBothSides('a.html', buildLongText()), /over 200 MB/],
  ['a Europarl chapter', () => createBothSides('ep-00-01-17.txt', buildLongText()), /over 200 million characters/],
  [
    'an article',
    () => createBothSides('wiki_00', concatBuffers('<doc title="a">\n', buildLongText())),
    /over 200 million characters/
  ],
  ['a TMX unit', () => ({ 'a.tmx': concatBuffers('<tmx><body><tu><tuv><seg>', fillBuffer(60, 'a ')) }), /over 50 MB/],
  [
    'a tagged document',
    () => createBothSides('a.vrt', `<text id="a">\n${'a\tNOUN\ta\n'.repeat(2.1e6)}`),
    /over 2 million words/
  ],
  ['the markup of a DOCX file', () => createBothSides('a.docx', buildDocx(' '.repeat(210e6))), /over 200 MB of markup/],
  ['a stream of a PDF file', () => createBothSides('a.pdf', buildPdf(fillBuffer(400, ' '))), /unpacks to over 200 MB/]
]

test.each(CORPORA)('a corpus is refused for %s', async (_, files, message) => {
  expect(await runAndExpectFailure(files(), (paths) => ['extract', ...paths, '--from', 'es', '--to', 'en'])).toMatch(
    message
  )
})

test('a ranking is refused for its lines', async () => {
  const files = { 'ranking.tsv': fillBuffer(190, 'a\tb\n'), 'gold.tsv': 'a\tb\n' }
  expect(await runAndExpectFailure(files, ([ranking, gold]) => ['score', ranking, '--gold', gold])).toMatch(
    /over 5 million lines/
  )
})

const aliases = Array.from({ length: 30 }, (_, level) => `l${level + 1}: &l${level + 1} [*l${level}, *l${level}]`)

test.each([
  ['size', () => fillBuffer(11, '# a\n'), /over 10 MB/],
  ['nesting', () => fillBuffer(9, '[a, '), /over 200 deep/],
  ['aliases', () => ['l0: &l0 a', ...aliases].join('\n'), /aliases/]
])('an experiment file is refused for its %s', async (_, content, message) => {
  expect(
    await runAndExpectFailure({ 'a.yaml': content() }, ([file]) => ['run', file, '--workspace', `${file}.crosslex`])
  ).toMatch(message)
})
