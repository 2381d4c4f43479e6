import type * as echarts from 'echarts'
import { LINE_HEIGHT } from './chart-text'
import { type Cell, getSampleSizes, type Heading } from './table'

/** The default size of an exported chart, in pixels. */
export const CHART_WIDTH = 600
const CHART_HEIGHT = 360
const MIN_PLOT_HEIGHT = 170

export interface ChartFrame {
  /** The colour of text and axes. */
  readonly textColour: string
  /** The colour of grid lines. */
  readonly gridColour: string
  readonly width: number
}

/** One pair of axes, positioned in pixels. */
export interface ChartPanel {
  readonly title?: echarts.TitleComponentOption
  readonly legend?: echarts.LegendComponentOption
  readonly grid: echarts.GridComponentOption & { readonly top: number; readonly height: number }
  readonly xAxis: echarts.XAXisComponentOption
  readonly yAxis: echarts.YAXisComponentOption
  readonly series: (echarts.BarSeriesOption | echarts.LineSeriesOption)[]
}

/** Splits heading levels into those that vary among `all` and those that are constant. */
export function partitionHeadings(all: readonly (readonly Heading[])[]): { varying: Heading[][]; shared: Heading[] } {
  const isVarying = (level: number): boolean =>
    all.length === 1 || all.some((headings) => headings[level].text !== all[0][level].text)
  return {
    varying: all.map((headings) => headings.filter((_, level) => isVarying(level))),
    shared: (all[0] ?? []).filter((_, level) => !isVarying(level))
  }
}

/** The label `n = 20`, if `cells` have one sample size. */
export function formatSampleSize(cells: readonly Cell[]): string[] {
  const sizes = getSampleSizes(cells)
  return sizes.length === 1 ? [`n = ${sizes[0]}`] : []
}

/** ECharts treats '-' as a missing value. */
export function getPlottedValue({ value, decimals = 6 }: Cell): number | '-' {
  return typeof value === 'number' ? Number(value.toFixed(decimals)) : '-'
}

export function getErrorRange({ value, interval, deviation }: Cell): readonly [number, number] | undefined {
  const range =
    interval ?? (typeof value === 'number' && deviation ? [value - deviation, value + deviation] : undefined)
  return range && range[0] < range[1] ? [Math.max(0, range[0]), range[1]] : undefined
}

export function buildErrorBars(
  cells: readonly Cell[],
  getCoordinates: (index: number, value: number) => number[],
  color: string
): echarts.BarSeriesOption['markLine'] {
  return {
    ...{ silent: true, animation: false, symbol: 'rect', symbolSize: [6, 1], label: { show: false }, precision: 6 },
    lineStyle: { color, type: 'solid', width: 1 },
    data: cells.flatMap((cell, index) => {
      const ends = getErrorRange(cell)?.map((value) => ({ coord: getCoordinates(index, value) }))
      return ends ? [ends as [{ coord: number[] }, { coord: number[] }]] : []
    })
  }
}

interface ValueAxis {
  readonly type: 'value'
  readonly min: number
  readonly max?: number
  readonly interval?: number
  readonly axisLabel: { readonly color: string }
  readonly splitLine: { readonly lineStyle: { readonly color: string } }
}

/** Reaches the highest error bar in at most `maxSteps` steps of 1, 2 or 5 times a power of ten. */
export function buildValueAxis(cells: readonly Cell[], maxSteps: number, frame: ChartFrame): ValueAxis {
  const { textColour, gridColour } = frame
  // ECharts ignores mark lines, and so error bars, when it computes an axis range.
  const maxValue = cells.reduce((max, cell) => Math.max(max, getErrorRange(cell)?.[1] ?? cell.value ?? 0), 0)
  const unit = 10 ** Math.floor(Math.log10(maxValue / maxSteps || 1))
  const step = unit * ([1, 2, 5].find((factor) => maxSteps * factor * unit >= maxValue) ?? 10)
  return {
    ...{ type: 'value', min: 0, axisLabel: { color: textColour }, splitLine: { lineStyle: { color: gridColour } } },
    ...(maxValue > 0 && { max: Number((Math.ceil(maxValue / step - 1e-9) * step).toPrecision(6)), interval: step })
  }
}

/** The minimum height in pixels at which a chart's panels, legend and note do not overlap. */
export function getMinimumHeight({ grid, title }: echarts.EChartsOption): number {
  if (!Array.isArray(grid)) return Number(grid?.top ?? 0) + MIN_PLOT_HEIGHT + Number(grid?.bottom ?? 0)
  const noteLineCount = [title].flat()[0]?.text?.split('\n').length ?? 0
  return Math.max(...grid.map(({ top, height }) => Number(top) + Number(height))) + 36 + noteLineCount * LINE_HEIGHT
}

/** The height of an exported chart, unless the user gives one. */
export function getExportHeight(option: echarts.EChartsOption): number {
  const minimum = getMinimumHeight(option)
  // A custom option may position the grid in percentages.
  if (!Number.isFinite(minimum)) return CHART_HEIGHT
  return Array.isArray(option.grid) ? minimum : Math.max(CHART_HEIGHT, minimum + 90)
}
