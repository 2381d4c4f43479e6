import { expect, test } from 'vitest'
import { renderFigure } from '../../src-main/export/figure'
import { buildChartOption } from '../../src-main/presentation/chart'
import { getExportHeight } from '../../src-main/presentation/chart-parts'
import { tableText } from '../../src-main/presentation/formats'
import { createPlainTable, type TableModel } from '../../src-main/presentation/table'
import { SPECIAL_TABLE } from './tables'

const getLabel = (table: TableModel) =>
  /\\caption\{.*\\label\{(tab:[A-Za-z0-9-]+)\}/.exec(tableText(table, 'latex'))?.[1]

function createTable(rowCount: number): TableModel {
  const rows = Array.from({ length: rowCount }, (_, row) => ({
    headings: [{ text: `System${row}x with a name that is far too long to fit on one line of a chart` }],
    cells: [0, 1, 2].map(() => ({ value: 0.5, deviation: 0.1 }))
  }))
  return { ...SPECIAL_TABLE, columns: ['a', 'b', 'c'].map((text) => [{ text }]), rows }
}

async function renderSvg(table: TableModel, kind?: 'bars' | 'lines') {
  const option = buildChartOption(table, { kind })
  const height = getExportHeight(option)
  return { height, svg: String(await renderFigure(option, 'svg', { width: 600, height })) }
}

test('every LaTeX table has a unique label, which does not depend on its rows', () => {
  const tables = [
    ...[undefined, '结果', '比较', '%'].map((name) => ({ ...SPECIAL_TABLE, name })),
    createPlainTable(['a'], [[1]]),
    createPlainTable(['b'], Array(60).fill([1]))
  ]
  const labels = tables.map(getLabel)
  expect(new Set(labels.filter(Boolean)).size).toBe(tables.length)
  expect(tables.map((table) => getLabel({ ...table, rows: table.rows.slice(0, 1) }))).toEqual(labels)
  expect(getLabel({ ...SPECIAL_TABLE, name: 'rare words' })).toBe('tab:rare-words')
})

test.each(['bars', 'lines'] as const)('a chart of %s explains its error bars, if it has any', async (kind) => {
  const errorBars = 'Error bars show ± one standard deviation over 3 seeds.'
  expect((await renderSvg({ ...SPECIAL_TABLE, errorBars }, kind)).svg).toContain(errorBars)
  const rows = [{ headings: [{ text: 'a' }], cells: [{ value: 1 }, { value: 2 }] }]
  expect((await renderSvg({ ...SPECIAL_TABLE, errorBars, rows }, kind)).svg).not.toContain('Error bars')
})

test.each([11, 30, 100])('a chart of %i rows names each on its own line, inside the figure', async (rowCount) => {
  const { svg, height } = await renderSvg(createTable(rowCount))
  const offsets = [...svg.matchAll(/translate\([\d.]+ ([\d.]+)\)"[^>]*>System\d+x/g)].map(([, y]) => Number(y))
  expect(offsets).toHaveLength(rowCount)
  expect(Math.min(...offsets.slice(1).map((y, index) => y - offsets[index]))).toBeGreaterThanOrEqual(30)
  expect(offsets.at(-1)).toBeLessThan(height - 30)
})

test('30 lines are drawn in three panels, each with its legend', () => {
  const { legend } = buildChartOption(createTable(30), { kind: 'lines' })
  expect([legend].flat().map((panelLegend) => panelLegend?.data?.length)).toEqual([10, 10, 10])
})
