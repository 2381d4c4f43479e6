import type { BarSeriesOption, EChartsOption, LineSeriesOption } from 'echarts'
import { buildBarPanels } from './bar-panels'
import {
  buildErrorBars,
  buildValueAxis,
  CHART_WIDTH,
  type ChartFrame,
  type ChartPanel,
  formatSampleSize,
  getErrorRange,
  getPlottedValue,
  partitionHeadings
} from './chart-parts'
import { estimateTextWidth, LINE_HEIGHT, wrapText } from './chart-text'
import { getMethodColour, SERIES_COLOURS } from './colours'
import { type Heading, joinHeadings, type TableModel, type TableRow } from './table'

export const CHART_KINDS = ['bars', 'lines'] as const

export interface ChartStyle {
  /** By default, lines where the columns are numbers, such as a setting's values, and else bars. */
  readonly kind?: (typeof CHART_KINDS)[number]
  readonly dark?: boolean
  /** In pixels. Names and notes are wrapped to it. */
  readonly width?: number
}

const SYMBOLS = ['circle', 'rect', 'triangle', 'diamond', 'emptyCircle', 'emptyRect', 'emptyTriangle']
const DASHES = ['solid', 'dashed', 'dotted'] as const
/** An x axis whose max/min ratio exceeds this is logarithmic. */
const MAX_LINEAR_RATIO = 30
/** The maximum number of series that a legend can distinguish. */
const MAX_SERIES = 10
const MAX_GROUPED_BARS = 60
/** In pixels, including the gaps around the symbol. */
const LEGEND_SYMBOL_WIDTH = 44
const PLOT_HEIGHT = 300

/** A setting's value, or the k of Acc@k. */
function getNumericValue([heading, ...deeperLevels]: readonly Heading[]): number {
  if (!heading || deeperLevels.length > 0 || heading.dimension === 'bucket') return NaN
  return heading.dimension === 'metric' ? Number(/^acc(\d+)$/.exec(String(heading.value))?.[1]) : Number(heading.value)
}

function getMethodName({ headings }: TableRow): string | undefined {
  return headings.find(({ dimension }) => dimension === 'method')?.value?.toString()
}

function getRowNames({ rows, rowTitles }: TableModel): string[] {
  const titled = rows.map(({ headings }) =>
    headings.map(({ text, dimension }, level) => ({
      text: text && dimension === rowTitles[level] ? `${dimension} = ${text}` : text
    }))
  )
  return partitionHeadings(titled).varying.map(joinHeadings)
}

function hasNumericColumns({ columns }: TableModel): boolean {
  return columns.length > 1 && partitionHeadings(columns).varying.map(getNumericValue).every(Number.isFinite)
}

function estimateLegendHeight(names: readonly string[], width: number): number {
  const rowHeights = [0]
  let usedWidth = 0
  for (const lines of names.map((name) => name.split('\n'))) {
    const entryWidth = LEGEND_SYMBOL_WIDTH + Math.max(...lines.map(estimateTextWidth))
    const isWrapped = usedWidth + entryWidth > width
    const rowHeight = isWrapped ? 0 : (rowHeights.pop() ?? 0)
    rowHeights.push(Math.max(rowHeight, lines.length * LINE_HEIGHT + 8))
    usedWidth = (isWrapped ? 0 : usedWidth) + entryWidth
  }
  return rowHeights.reduce((sum, height) => sum + height)
}

/** The rows from `start` to before `end` as series over the columns, under a legend that begins at `top`. */
function buildSeriesPanel(
  table: TableModel,
  [start, end]: readonly [number, number],
  { index, top, isLines }: { readonly index: number; readonly top: number; readonly isLines: boolean },
  frame: ChartFrame
): ChartPanel {
  const { textColour, width } = frame
  const rows = table.rows.slice(start, end)
  const columns = partitionHeadings(table.columns)
  const numbers = columns.varying.map(getNumericValue)
  const isNumericAxis = isLines && hasNumericColumns(table)
  const isLog =
    isNumericAxis && Math.min(...numbers) > 0 && Math.max(...numbers) / Math.min(...numbers) > MAX_LINEAR_RATIO
  const getX = (column: number): number => (isNumericAxis ? numbers[column] : column)

  const names = getRowNames(table)
    .slice(start, end)
    .map((name) => wrapText(name, width - 2 * LEGEND_SYMBOL_WIDTH).join('\n'))
  const methods = rows.map(getMethodName)
  const byMethod = methods.every(Boolean) && (new Set(methods).size > 1 || methods.length <= DASHES.length)
  const series = rows.map(({ cells }, row): BarSeriesOption | LineSeriesOption => {
    const color = byMethod ? getMethodColour(methods[row] ?? '') : SERIES_COLOURS[row % SERIES_COLOURS.length]
    // Further rows of one method keep its colour, and differ in their dashes or shade.
    const repeat = byMethod
      ? methods.slice(0, row).filter((method) => method === methods[row]).length
      : Math.floor(row / SERIES_COLOURS.length)
    const common = {
      name: names[row],
      xAxisIndex: index,
      yAxisIndex: index,
      data: cells.map((cell, column) => [getX(column), getPlottedValue(cell)]),
      markLine: buildErrorBars(cells, (column, value) => [getX(column), value], isLines ? color : textColour)
    }
    const itemStyle = { opacity: 1 / (1 + repeat * 0.6) }
    if (!isLines) return { ...common, type: 'bar', color, barGap: '8%', barMaxWidth: 48, itemStyle }
    const lineStyle = { type: DASHES[repeat % DASHES.length] }
    return { ...common, type: 'line', color, symbol: SYMBOLS[row % SYMBOLS.length], symbolSize: 7, lineStyle }
  })

  const formatCategory = (headings: readonly Heading[], column: number): string =>
    [...headings.map(({ text }) => text), ...formatSampleSize(table.rows.map(({ cells }) => cells[column]))].join('\n')
  const allCells = table.rows.flatMap(({ cells }) => cells)
  const dimension = columns.varying[0]?.length === 1 ? columns.varying[0][0].dimension : undefined
  const isOverK = isNumericAxis && dimension === 'metric'
  const shared = [...columns.shared, ...partitionHeadings(table.rows.map(({ headings }) => headings)).shared]
  const legendNames = names.filter((_, row) => rows[row].cells.some(({ value }) => typeof value === 'number'))
  const categoryLabel = { color: textColour, interval: 0, lineHeight: LINE_HEIGHT }
  const axis = { gridIndex: index, axisLine: { lineStyle: { color: textColour } }, nameLocation: 'middle' as const }
  return {
    legend: { top: top + 4, data: legendNames, textStyle: { color: textColour, lineHeight: LINE_HEIGHT } },
    grid: { top: top + 20 + estimateLegendHeight(legendNames, width), height: PLOT_HEIGHT, left: 8, right: 20 },
    xAxis: isNumericAxis
      ? {
          ...{ ...axis, type: isLog ? 'log' : 'value', name: isOverK ? 'k' : dimension, splitLine: { show: false } },
          ...{ min: Math.min(...numbers), max: Math.max(...numbers), nameGap: 26 },
          axisLabel: { color: textColour, customValues: numbers, hideOverlap: true },
          axisTick: { customValues: numbers }
        }
      : { ...axis, type: 'category', data: columns.varying.map(formatCategory), axisLabel: categoryLabel },
    yAxis: {
      ...axis,
      nameGap: 40,
      ...buildValueAxis(allCells, 8, frame),
      name: isOverK ? 'Acc@k' : shared.find((heading) => heading.dimension === 'metric')?.text
    },
    series
  }
}

function buildPanels(table: TableModel, kind: ChartStyle['kind'], frame: ChartFrame): ChartPanel[] {
  const rowCount = table.rows.length
  const cells = table.rows.flatMap((row) => row.cells)
  const metrics = new Set(cells.flatMap(({ metric }) => metric ?? []))
  const hasMixedScales = metrics.size > 1 && metrics.has('mean-rank')
  const isLines = kind ? kind === 'lines' : hasNumericColumns(table)
  if (!isLines && (rowCount > MAX_SERIES || cells.length > MAX_GROUPED_BARS || hasMixedScales)) {
    const methods = table.rows.map(getMethodName)
    const colours = methods.map((method) => (method ? getMethodColour(method) : SERIES_COLOURS[0]))
    return buildBarPanels(table, getRowNames(table), colours, frame)
  }
  const panelCount = Math.max(1, Math.ceil(rowCount / MAX_SERIES))
  const getStart = (index: number): number => Math.ceil((index * rowCount) / panelCount)
  const panels: ChartPanel[] = []
  for (let index = 0, top = 0; index < panelCount; index++) {
    const panel = buildSeriesPanel(table, [getStart(index), getStart(index + 1)], { index, top, isLines }, frame)
    panels.push(panel)
    top = panel.grid.top + panel.grid.height + 16
  }
  return panels
}

/**
 * A table's rows as series over its columns, with its intervals or deviations as error bars, which a note under the
 * chart explains. Many rows are drawn in several panels. The options are plain JSON. A point's `cell` is its row and
 * column in the table; without one, a series' index is its row's and a point's index is its column's.
 */
export function buildChartOption(
  table: TableModel,
  { kind, dark = false, width = CHART_WIDTH }: ChartStyle = {}
): EChartsOption {
  const [textColour, gridColour] = dark ? ['#e0e0e0', '#444444'] : ['#222222', '#e4e4e4']
  const panels = buildPanels(table, kind, { textColour, gridColour, width })
  const cellsWithRange = table.rows.flatMap(({ cells }) => cells.filter(getErrorRange))
  const spread = cellsWithRange.some(({ interval }) => interval) ? '95% intervals' : '± one standard deviation'
  const errorBarNotes = cellsWithRange.length > 0 ? [table.errorBars ?? `Error bars show ${spread}.`] : []
  const notes = [...errorBarNotes, ...(table.caveats ?? [])]
  const noteLines = notes.length > 0 ? wrapText(notes.join(' '), width - 16) : []
  const textStyle = { color: textColour, fontSize: 12, fontWeight: 'normal', lineHeight: LINE_HEIGHT } as const
  const bottom = 8 + (noteLines.length > 0 ? 8 + noteLines.length * LINE_HEIGHT : 0)
  const common = {
    animation: false,
    textStyle: { color: textColour },
    tooltip: { trigger: 'axis', renderMode: 'richText' } as const,
    title: [
      { text: noteLines.join('\n'), left: 8, bottom: 4, padding: 0, textStyle },
      ...panels.flatMap(({ title }) => (title ? { ...title, padding: 0, textStyle } : []))
    ],
    series: panels.flatMap(({ series }) => series)
  }
  const [{ legend, grid, xAxis, yAxis }] = panels
  const bounds = { outerBoundsMode: 'same', outerBoundsContain: 'all' } as const
  // A single panel with a legend stretches to any height.
  if (panels.length === 1 && legend)
    return { ...common, legend, xAxis, yAxis, grid: { ...grid, ...bounds, height: undefined, bottom } }
  return {
    ...common,
    legend: panels.flatMap((panel) => panel.legend ?? []),
    grid: panels.map((panel) => ({ ...panel.grid, ...(panel.legend ? bounds : { outerBoundsMode: 'none' }) })),
    xAxis: panels.map((panel) => panel.xAxis),
    yAxis: panels.map((panel) => panel.yAxis)
  }
}
