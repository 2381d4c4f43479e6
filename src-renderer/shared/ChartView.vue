<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { BarChart, LineChart, ScatterChart } from 'echarts/charts'
import { GridComponent, LegendComponent, MarkLineComponent, TitleComponent, TooltipComponent } from 'echarts/components'
import { type ECharts, init, use } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'
import { onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { useTheme } from 'vuetify'
import { getMinimumHeight } from '../../src-main/presentation/chart-parts'

use([BarChart, LineChart, ScatterChart, SVGRenderer])
use([GridComponent, LegendComponent, MarkLineComponent, TitleComponent, TooltipComponent])

const props = defineProps<{ label: string; option: (dark: boolean, width?: number) => EChartsOption }>()
const emit = defineEmits<{ select: [series: number, point: number]; minHeight: [pixels: number] }>()
const element = useTemplateRef<HTMLElement>('element')
const theme = useTheme()
const chart = shallowRef<ECharts>()
const width = ref<number>()
/** The last option as JSON. Rendering is slow, so an equal option is skipped. */
let renderedJson = ''
const observer = new ResizeObserver(([{ contentRect }]) => {
  width.value = Math.round(contentRect.width) || undefined
  if (contentRect.width !== chart.value?.getWidth() || contentRect.height !== chart.value.getHeight())
    chart.value?.resize()
})

function buildThemedOption(): EChartsOption {
  const { dark, colors } = theme.current.value
  const option = props.option(dark, width.value)
  const tooltipStyle = { backgroundColor: String(colors.surface), textStyle: { color: String(colors['on-surface']) } }
  return {
    ...option,
    textStyle: { ...option.textStyle, fontFamily: getComputedStyle(document.body).fontFamily },
    // `richText` renders in the SVG, so that user text is never parsed as HTML.
    tooltip: { ...option.tooltip, ...tooltipStyle, confine: true, renderMode: 'richText' }
  }
}

onMounted(() => {
  chart.value = init(element.value, null, { renderer: 'svg' })
  width.value = element.value?.clientWidth || undefined
  chart.value.on('click', 'series', ({ seriesIndex = 0, dataIndex, data }) => {
    const [row, column] = (data as { cell?: [number, number] } | null)?.cell ?? [seriesIndex, dataIndex]
    emit('select', row, column)
  })
  if (element.value) observer.observe(element.value)
})

watchEffect(() => {
  if (!chart.value) return
  const option = buildThemedOption()
  emit('minHeight', option.title ? getMinimumHeight(option) : 0)
  const json = JSON.stringify(option)
  if (json !== renderedJson) chart.value.setOption(option, true)
  renderedJson = json
})

onBeforeUnmount(() => {
  observer.disconnect()
  chart.value?.dispose()
})
</script>

<template>
  <div class="container fill"><div ref="element" class="chart" role="img" :aria-label="label" /></div>
</template>

<style scoped>
.container {
  position: relative;
}

.chart {
  position: absolute !important;
  inset: 0 8px 8px;
}
</style>
