<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { computed } from 'vue'
import {
  FIGURE_FORMATS,
  type FigureFormat,
  TABLE_FORMATS,
  type TableFormat,
  tableText
} from '../../src-main/presentation/formats'
import { formatQuantity } from '../../src-main/presentation/numbers'
import type { TableModel } from '../../src-main/presentation/table'
import { call } from './bridge'
import { copyTable, FORMAT_TITLES, saveAs } from './export'
import FormDialog from './FormDialog.vue'
import PaperTable from './PaperTable.vue'
import ToggleGroup from './ToggleGroup.vue'
import { usePersistedChoice } from './view-state'

type Format = FigureFormat | TableFormat

const PREVIEW_ROW_COUNT = 30

const props = defineProps<{ name: string; table: TableModel; figure?: EChartsOption }>()
const formats = Object.keys({ ...(props.figure && FIGURE_FORMATS), ...TABLE_FORMATS }) as Format[]
const formatItems = formats.map((value) => ({ value, title: FORMAT_TITLES[value] }))
const format = usePersistedChoice(props.figure ? 'figureFormat' : 'tableFormat', () => formats)
const isFigure = (name: string | undefined): name is FigureFormat => name !== undefined && name in FIGURE_FORMATS
const textFormat = computed(() => (isFigure(format.value) || format.value === 'xlsx' ? undefined : format.value))
const previewTable = computed(() => ({ ...props.table, rows: props.table.rows.slice(0, PREVIEW_ROW_COUNT) }))

function save(): Promise<boolean> {
  const { name, table, figure: option = {} } = props
  const as = format.value ?? 'latex'
  return isFigure(as)
    ? saveAs(name, FIGURE_FORMATS[as][0], (file) => call('exportFigure', { file, format: as, option }))
    : saveAs(name, TABLE_FORMATS[as][0], (file) => call('exportTable', { file, format: as, table }))
}
</script>

<template>
  <FormDialog :title="`Export: ${name}`" action="Save…" :width="860" :submit="save">
    <ToggleGroup v-model="format" :items="formatItems" aria-label="Format" role="group" />
    <p v-if="isFigure(format)" class="muted">
      The chart is saved in light colours, {{ format === 'png' ? 'at 288 dots an inch' : 'as vectors' }}, to fit a page
      of a paper.
    </p>
    <PaperTable v-else-if="format === 'latex' || format === 'xlsx' || format === 'html'" :table="previewTable" />
    <pre v-if="textFormat" class="source code scrollable" tabindex="0" role="region" aria-label="Source">{{
      tableText(previewTable, textFormat)
    }}</pre>
    <p v-if="!isFigure(format) && table.rows.length > PREVIEW_ROW_COUNT" class="muted small">
      The preview shows the first {{ PREVIEW_ROW_COUNT }} of {{ formatQuantity(table.rows.length, 'row') }}.
    </p>
    <template #extra>
      <v-btn v-if="textFormat" variant="tonal" @click="copyTable(table, textFormat)"
        >Copy {{ FORMAT_TITLES[textFormat] }}</v-btn
      >
    </template>
  </FormDialog>
</template>

<style scoped>
.source {
  max-height: 200px;
  padding: 10px 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: rgb(var(--v-theme-background));
}
</style>
