<script setup lang="ts">
import { computed } from 'vue'
import { splitCell } from '../../src-main/presentation/cell-text'
import { computeLayout } from '../../src-main/presentation/layout'
import { formatFullCaption, type TableModel } from '../../src-main/presentation/table'

/** Approximates the LaTeX booktabs rendering of `table`. */
const props = defineProps<{ table: TableModel }>()
const layout = computed(() => computeLayout(props.table))
</script>

<template>
  <div class="paper scrollable" tabindex="0" role="region" aria-label="Preview">
    <table>
      <thead>
        <tr v-for="(spans, level) in layout.header" :key="level">
          <td v-for="title in layout.rowTitles" :key="title">{{ level === layout.header.length - 1 ? title : '' }}</td>
          <td
            v-for="({ text, width }, index) in spans"
            :key="index"
            :colspan="width"
            :class="level < layout.header.length - 1 ? 'span' : { 'text-right': layout.isNumeric[index] }"
          >
            {{ text }}
          </td>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ headings, cells, startsGroup }, row) in layout.rows" :key="row" :class="{ group: startsGroup }">
          <td v-for="(text, level) in headings" :key="level">{{ text }}</td>
          <td v-for="(cell, column) in cells" :key="column" :class="{ 'text-right': layout.isNumeric[column] }">
            <span :class="{ 'font-weight-bold': cell.best }">{{ splitCell(cell).main }}</span>
            <small>{{ splitCell(cell).spread && ` ${splitCell(cell).spread}` }}</small>
            <sup>{{ splitCell(cell).mark }}</sup> {{ splitCell(cell).gains }}
          </td>
        </tr>
      </tbody>
    </table>
    <p>Table 1: {{ formatFullCaption(table) }}</p>
  </div>
</template>

<style scoped>
.paper {
  max-height: 300px;
  padding: 16px 24px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: white;
  color: black;
  font:
    14px/1.3 'Latin Modern Roman',
    'Times New Roman',
    serif;
}

table {
  margin: 0 auto 10px;
  border-block: 2px solid;
  border-collapse: collapse;
  white-space: nowrap;
}

td {
  padding: 2px 9px;
}

:is(tbody, .group) {
  border-top: 1px solid;
}

.span {
  border-bottom: 1px solid;
  text-align: center;
}
</style>
