import type { ECharts, EChartsOption } from 'echarts'
import type { FigureFormat } from '../presentation/formats'
import { selectFonts } from './fonts'

/** In CSS pixels, of which an inch has 96. */
export interface FigureSize {
  readonly width: number
  readonly height: number
}

const POINTS_PER_PIXEL = 72 / 96
const PNG_SCALE = 3

/** Renders `chartOption` headlessly. A PDF holds vector graphics and embeds its fonts. */
export async function renderFigure(
  chartOption: EChartsOption,
  format: FigureFormat,
  { width, height }: FigureSize
): Promise<string | Uint8Array> {
  const [echarts, skia] = await Promise.all([import('echarts'), import('@napi-rs/canvas')])
  const fontFamily = selectFonts(JSON.stringify(chartOption), skia)
  const option = {
    backgroundColor: '#ffffff',
    ...chartOption,
    animation: false,
    tooltip: undefined,
    textStyle: { ...chartOption.textStyle, fontFamily }
  }
  // ECharts measures text on a canvas, in every format.
  echarts.setPlatformAPI({ createCanvas: () => skia.createCanvas(1, 1) as never })

  const draw = <Result>(surface: object | null, devicePixelRatio: number, read: (chart: ECharts) => Result): Result => {
    const renderer = surface ? 'canvas' : 'svg'
    const chart = echarts.init(surface as never, null, { renderer, ssr: !surface, width, height, devicePixelRatio })
    try {
      chart.setOption(option)
      return read(chart)
    } finally {
      chart.dispose()
    }
  }
  if (format === 'svg') return draw(null, 1, (chart) => chart.renderToSVGString())
  if (format === 'png') {
    const canvas = skia.createCanvas(width, height)
    return draw(canvas, PNG_SCALE, () => canvas.toBuffer('image/png'))
  }
  const document = new skia.PDFDocument({ creator: 'Crosslex' })
  const context = document.beginPage(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL)
  return draw({ width, height, getContext: () => context }, POINTS_PER_PIXEL, () => {
    document.endPage()
    return document.close()
  })
}
