<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatPValue, splitCell } from '../../src-main/presentation/cell-text'
import { computeLayout } from '../../src-main/presentation/layout'
import { formatQuantity } from '../../src-main/presentation/numbers'
import type { Cell, TableModel } from '../../src-main/presentation/table'
import MethodDot from './MethodDot.vue'

/** The number of rows rendered initially, and added on each scroll near the end. */
const PAGE_SIZE = 24
const MAX_OPACITY = 0.36

/** Renders a table model. With `heatmap`, each column is shaded from its worst value to its best. */
const props = defineProps<{ table: TableModel; heatmap?: boolean }>()
defineEmits<{ select: [cell: Cell] }>()
const limit = ref(PAGE_SIZE)
const layout = computed(() => computeLayout(props.table))

const ranges = computed(() =>
  props.table.columns.map((_, column) => {
    const values = props.table.rows.flatMap(({ cells }) => cells[column].value ?? [])
    return [Math.min(...values), Math.max(...values)]
  })
)

function getHeatmapStyle({ value, runs, metric }: Cell, column: number): string | undefined {
  if (!props.heatmap || !runs || typeof value !== 'number') return undefined
  const [min, max] = ranges.value[column]
  const fraction = max > min ? (value - min) / (max - min) : 0.5
  return `background: rgba(var(--v-theme-heat), ${0.03 + MAX_OPACITY * (metric === 'mean-rank' ? 1 - fraction : fraction)})`
}

function getMethodAt(row: number, level: number): string | undefined {
  const heading = props.table.rows.find(({ cells }) => cells[0] === layout.value.rows[row].cells[0])?.headings[level]
  return heading?.dimension === 'method' ? String(heading.value) : undefined
}

function loadMoreRows({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
  if (scrollTop + 2 * clientHeight > scrollHeight) limit.value += PAGE_SIZE
}

function getTooltip({ problem, p, n, runs, cut }: Cell): string {
  if (cut !== undefined) return `The ranking lists at most ${formatQuantity(cut, 'candidate')} a word`
  const parts = [
    n && formatQuantity(n, 'word'),
    runs && formatQuantity(runs.length, 'run'),
    p !== undefined && formatPValue(p)
  ]
  return problem ?? parts.filter(Boolean).join(', ')
}
</script>

<template>
  <div class="container scrollable" tabindex="0" @scroll="loadMoreRows($event.target as HTMLElement)">
    <table class="tabular-nums" :aria-label="table.caption">
      <thead>
        <tr v-for="(spans, level) in layout.header" :key="level">
          <template v-for="title in layout.rowTitles" :key="title">
            <th v-if="title && level === layout.header.length - 1" scope="col" class="text-left">{{ title }}</th>
            <td v-else />
          </template>
          <component
            :is="text ? 'th' : 'td'"
            v-for="({ text, width }, index) in spans"
            :key="index"
            :colspan="width"
            :class="{ span: level < layout.header.length - 1 }"
            >{{ text }}</component
          >
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ headings, cells, startsGroup }, row) in layout.rows.slice(0, limit)"
          :key="row"
          :class="{ group: startsGroup }"
        >
          <component
            :is="text ? 'th' : 'td'"
            v-for="(text, level) in headings"
            :key="level"
            :scope="text ? 'row' : undefined"
            class="name"
          >
            <MethodDot v-if="text && getMethodAt(row, level)" :method="getMethodAt(row, level) ?? ''" />{{ text }}
          </component>
          <td
            v-for="(cell, column) in cells"
            :key="column"
            :style="getHeatmapStyle(cell, column)"
            :title="getTooltip(cell)"
          >
            <component
              :is="cell.runs?.length ? 'button' : 'span'"
              :class="cell.runs?.length ? 'plain-button' : { muted: cell.text === undefined }"
              @click="cell.runs?.length && $emit('select', cell)"
            >
              <span :class="{ 'font-weight-bold': cell.best }">{{ splitCell(cell).main }}</span>
              <small v-if="splitCell(cell).spread">&nbsp;{{ splitCell(cell).spread }}</small>
              <sup v-if="cell.significant">{{ splitCell(cell).mark }}</sup>
              <small v-if="cell.gains?.length">&nbsp;{{ splitCell(cell).gains }}</small>
            </component>
          </td>
        </tr>
      </tbody>
    </table>
    <v-btn
      v-if="layout.rows.length > limit"
      variant="text"
      color="primary"
      size="small"
      class="mt-2"
      @click="limit = Infinity"
      >Show all {{ formatQuantity(table.rows.length, 'row') }}</v-btn
    >
    <p v-if="table.notes.length > 0" class="muted small mt-3">{{ table.notes.join(' ') }}</p>
  </div>
</template>

<style scoped>
.container {
  position: relative;
  padding: 0 14px 12px;
}

table {
  width: 100%;
  border-spacing: 2px;
  font-size: 13px;
  white-space: nowrap;
}

:is(th, td) {
  padding: 5px 10px;
  border-radius: 4px;
  text-align: center;
}

thead {
  position: sticky;
  z-index: 1;
  top: 0;
  background: rgb(var(--v-theme-surface));
}

thead th {
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}

th.span {
  border-bottom: 1px solid var(--line);
  border-radius: 0;
  color: inherit;
}

:is(.name, thead .text-left) {
  width: 1%;
  padding: 5px 20px 5px 0;
  font-variant-numeric: normal;
  font-weight: 500;
  text-align: left;
}

.group > * {
  border-top: 4px solid rgb(var(--v-theme-surface));
}

small {
  font-size: 11px;
}

sup {
  position: absolute;
  top: auto;
  margin-left: 1px;
  font-size: 12px;
  line-height: 1.1;
}
</style>
