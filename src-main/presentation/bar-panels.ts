import {
  buildErrorBars,
  buildValueAxis,
  type ChartFrame,
  type ChartPanel,
  formatSampleSize,
  getPlottedValue,
  partitionHeadings
} from './chart-parts'
import { estimateTextWidth, LINE_HEIGHT, wrapText } from './chart-text'
import { type Cell, joinHeadings, type TableModel } from './table'

const MIN_PANEL_WIDTH = 60
const PANEL_GAP = 22
const MAX_LABEL_SHARE = 0.42
const AXIS_HEIGHT = 22

/** Horizontal bars, with a labelled line for each row and a panel for each column. Panels wrap to `frame.width`. */
export function buildBarPanels(
  table: TableModel,
  names: readonly string[],
  colours: readonly string[],
  frame: ChartFrame
): ChartPanel[] {
  const { textColour, width } = frame
  const labels = names.map((name) => wrapText(name, MAX_LABEL_SHARE * width))
  const left = 16 + Math.max(...labels.flat().map(estimateTextWidth))
  const height = names.length * (5 + LINE_HEIGHT * Math.max(...labels.map(({ length }) => length)))
  const maxPanelsPerBand = Math.max(1, Math.floor((width - left) / (MIN_PANEL_WIDTH + PANEL_GAP)))
  const panelsPerBand = Math.ceil(table.columns.length / Math.ceil(table.columns.length / maxPanelsPerBand))
  const panelWidth = Math.floor((width - left) / panelsPerBand) - PANEL_GAP

  const getCells = (column: number): Cell[] => table.rows.map(({ cells }) => cells[column])
  const sharedMetric = partitionHeadings(table.columns).shared.filter(({ dimension }) => dimension === 'metric')
  const titles = partitionHeadings(table.columns).varying.map((headings, column) => {
    const texts = [joinHeadings([...headings, ...sharedMetric]), ...formatSampleSize(getCells(column))]
    return texts.flatMap((text) => wrapText(text, panelWidth + PANEL_GAP / 2))
  })
  const titleHeight = 8 + LINE_HEIGHT * Math.max(...titles.map(({ length }) => length))
  // A tall panel has its scale at the top, where reading starts.
  const bandHeight = titleHeight + AXIS_HEIGHT + height + 16
  const allCells = table.rows.flatMap(({ cells }) => cells)

  return table.columns.map((_, column): ChartPanel => {
    const cells = getCells(column)
    const isRank = cells.some(({ metric }) => metric === 'mean-rank')
    const sameScale = allCells.filter(({ metric }) => (metric === 'mean-rank') === isRank)
    const top = 4 + Math.floor(column / panelsPerBand) * bandHeight
    const panelLeft = left + (column % panelsPerBand) * (panelWidth + PANEL_GAP)
    return {
      title: { text: titles[column].join('\n'), top, left: panelLeft + panelWidth / 2, textAlign: 'center' },
      grid: { top: top + titleHeight + AXIS_HEIGHT, height, left: panelLeft, width: panelWidth },
      xAxis: {
        ...buildValueAxis(sameScale, Math.max(2, Math.min(8, Math.floor(panelWidth / 36))), frame),
        gridIndex: column,
        position: 'top'
      },
      yAxis: {
        ...{ type: 'category', gridIndex: column, inverse: true, data: labels.map((lines) => lines.join('\n')) },
        axisLine: { lineStyle: { color: textColour } },
        axisTick: { show: false },
        axisLabel: { show: column % panelsPerBand === 0, color: textColour, interval: 0, lineHeight: LINE_HEIGHT }
      },
      series: [
        {
          ...{ type: 'bar', name: joinHeadings(table.columns[column]), barMaxWidth: 14 },
          ...{ xAxisIndex: column, yAxisIndex: column },
          data: cells.map((cell, row) => ({
            value: getPlottedValue(cell),
            itemStyle: { color: colours[row] },
            cell: [row, column]
          })),
          markLine: buildErrorBars(cells, (row, value) => [value, row], textColour)
        }
      ]
    }
  })
}
