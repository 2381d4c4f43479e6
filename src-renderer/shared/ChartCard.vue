<script setup lang="ts" generic="Row">
import { mdiChartBoxOutline, mdiTable } from '@mdi/js'
import type { EChartsOption } from 'echarts'
import { ref } from 'vue'
import type { Cell, TableModel } from '../../src-main/presentation/table'
import ChartView from './ChartView.vue'
import { type Column, toTableModel } from './columns'
import DataTable from './DataTable.vue'
import ExportButtons from './ExportButtons.vue'
import IconButton from './IconButton.vue'
import ModelTable from './ModelTable.vue'
import PanelCard from './PanelCard.vue'

/** Combined height of the card's title bar, border and padding, in pixels. */
const FRAME_HEIGHT = 54

/** A chart that can be toggled to its data: `table` if it is set, or else `rows` and `columns`. */
const props = defineProps<{
  title: string
  hint?: string
  option: (dark: boolean, width?: number) => EChartsOption
  table?: TableModel
  rows?: readonly Row[]
  columns?: readonly Column<Row>[]
}>()
defineEmits<{ select: [series: number, point: number]; selectCell: [cell: Cell] }>()
const showsTable = ref(false)
/** The chart's minimum height, which grows with its row count. */
const chartHeight = ref(0)
const getTableModel = (): TableModel => props.table ?? toTableModel(props.rows ?? [], props.columns ?? [], props.title)
</script>

<template>
  <PanelCard :title :hint :style="chartHeight > 0 ? { minHeight: `${chartHeight + FRAME_HEIGHT}px` } : undefined">
    <template #actions>
      <slot name="actions" />
      <IconButton
        :icon="showsTable ? mdiChartBoxOutline : mdiTable"
        :label="showsTable ? 'Show the chart' : 'Show the table'"
        class="mr-n2"
        @click="showsTable = !showsTable"
      />
      <ExportButtons :name="title" :table="getTableModel" :figure="() => option(false)" />
    </template>
    <ChartView
      v-if="!showsTable"
      :label="title"
      :option
      @min-height="chartHeight = $event"
      @select="(series, point) => $emit('select', series, point)"
    />
    <ModelTable v-else-if="table" :table class="fill" @select="$emit('selectCell', $event)" />
    <DataTable v-else :label="title" :rows="rows ?? []" :columns="columns ?? []" unsortable />
    <slot v-if="!showsTable" />
  </PanelCard>
</template>
