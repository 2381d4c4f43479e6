import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { renderFigure } from '../../src-main/export/figure'
import { buildChartOption } from '../../src-main/presentation/chart'
import { tableText } from '../../src-main/presentation/formats'
import { createPlainTable, type TableModel } from '../../src-main/presentation/table'
import { createScratchDirectory } from '../support/scratch'
import { SPECIAL_TABLE, SPECIALS } from './tables'

const extractPdfText = (pdf: string) =>
  execFileSync('pdftotext', ['-layout', pdf, '-'], { encoding: 'utf8' }).replace(/\s+/g, ' ')

/** Compiles with just the packages that the table's own comment names. */
function compileTable(engine: string, table: TableModel, preamble: string, columns = 'twocolumn') {
  const latex = tableText(table, 'latex')
  const packages = /^% Needs (\\usepackage.*)/m.exec(latex)![1]
  const getPath = createScratchDirectory({
    'a.tex': `\\documentclass[${columns}]{article}${packages}${preamble}\\begin{document}\n${latex}\\end{document}`
  })
  const log = execFileSync(
    engine,
    ['-halt-on-error', '-interaction=nonstopmode', '\\tracinglostchars=2\\input a.tex'],
    { cwd: getPath(), stdio: 'pipe', encoding: 'utf8' }
  )
  expect(log).not.toMatch(/Overfull|Missing character/)
  return extractPdfText(getPath('a.pdf'))
}

test('pdfLaTeX compiles every special character, in its oldest encoding too', () => {
  const text = compileTable('pdflatex', SPECIAL_TABLE, '')
  expect(text.split('5% R&D #1 $x')).toHaveLength(4)
  expect(text).toContain('[k] first')
})

test.each([1, 60])('a table of %i rows with no name or caption has a label that a reference finds', (rowCount) => {
  const latex = tableText(createPlainTable(['a'], Array(rowCount).fill([1])), 'latex')
  const getPath = createScratchDirectory({
    'a.tex': `\\documentclass{article}\\usepackage{booktabs,longtable}\\begin{document}\n${latex}\\end{document}`
  })
  execFileSync('pdflatex', ['-halt-on-error', '-interaction=nonstopmode', 'a.tex'], { cwd: getPath(), stdio: 'pipe' })
  expect(readFileSync(getPath('a.aux'), 'utf8')).toMatch(/\\newlabel\{tab:[a-z0-9]+\}\{\{1\}/)
})

test('XeLaTeX shows exactly what was typed', () => {
  const text = compileTable('xelatex', SPECIAL_TABLE, '\\usepackage{fontspec}')
  expect(text.split(SPECIALS)).toHaveLength(4)
  expect(text).toMatch(/< ?b ?> ?\|"q" `c` a--b \*s\* é ñ/)
})

test('a long table runs over pages, and a wide one fits the page', () => {
  const createNumbers = (count: number) => Array.from({ length: count }, (_, number) => 1000 + number)
  expect(
    compileTable(
      'pdflatex',
      createPlainTable(
        ['n'],
        createNumbers(200).map((number) => [number]),
        'Long'
      ),
      '',
      'onecolumn'
    )
  ).toContain('1199')
  expect(
    compileTable('pdflatex', createPlainTable(createNumbers(30).map(String), [createNumbers(30)], 'Wide'), '')
  ).toContain('1029')
})

test('Chinese is rendered in a table and in a figure', async () => {
  const table = { ...SPECIAL_TABLE, rows: [{ ...SPECIAL_TABLE.rows[0], headings: [{ text: '软件' }] }], notes: [] }
  expect(tableText(table, 'latex')).toContain('% Needs XeLaTeX')
  expect(compileTable('xelatex', table, '\\usepackage{fontspec}\\setmainfont{WenQuanYi Micro Hei}')).toContain('软件')
  const file = createScratchDirectory()('figure.pdf')
  writeFileSync(file, await renderFigure(buildChartOption(table), 'pdf', { width: 500, height: 300 }))
  expect(extractPdfText(file)).toContain('软件')
})
