import type { EChartsOption, XAXisComponentOption, YAXisComponentOption } from 'echarts'

/** The axes, grid and legend of a chart that is not built from a table model. */
export function createPlainChart(
  dark: boolean,
  x: XAXisComponentOption,
  y: YAXisComponentOption,
  rest: EChartsOption
): EChartsOption {
  const [textColour, gridColour] = dark ? ['#e0e0e0', '#363b44'] : ['#222222', '#e8e8e8']
  const styleAxis = <Axis extends { axisLabel?: object }>(overrides: Axis, nameGap: number): Axis => ({
    ...{ nameLocation: 'middle', nameGap, axisLine: { lineStyle: { color: textColour } } },
    splitLine: { lineStyle: { color: gridColour } },
    ...overrides,
    axisLabel: { color: textColour, hideOverlap: true, ...overrides.axisLabel }
  })
  return {
    animation: false,
    textStyle: { color: textColour },
    tooltip: { trigger: 'axis' },
    ...rest,
    legend: rest.legend && { top: 0, textStyle: { color: textColour } },
    grid: {
      top: rest.legend ? 34 : 12,
      left: 8,
      right: 20,
      bottom: 4,
      outerBoundsMode: 'same',
      outerBoundsContain: 'all'
    },
    xAxis: styleAxis(x, 26),
    yAxis: styleAxis(y, 40)
  }
}
