<script setup lang="ts" generic="Row">
import { mdiArrowDown, mdiArrowUp } from '@mdi/js'
import { computed, onMounted, useId, useTemplateRef, watch } from 'vue'
import { type Column, getCellText, type Sort } from './columns'

const ROW_HEIGHT = 34

/** A virtualised table. The parent sorts `rows`: a header click only updates `sort`. */
const props = defineProps<{
  label: string
  rows: readonly Row[]
  columns: readonly Column<Row>[]
  unsortable?: boolean
}>()
const emit = defineEmits<{ open: [row: Row] }>()
defineSlots<Record<string, (cell: { row: Row }) => unknown>>()
const cursor = defineModel<number>('cursor', { default: -1 })
const sort = defineModel<Sort>('sort')
const grid = useTemplateRef('grid')
const scroller = useTemplateRef<{ scrollToIndex(index: number): void }>('scroller')
const id = useId()

const gridTracks = computed(() =>
  props.columns
    .map(({ width, decimals }) => width ?? (decimals === undefined ? 'minmax(110px, 1fr)' : '96px'))
    .join(' ')
)
const getSortDirection = (key: string): 'ascending' | 'descending' | undefined =>
  sort.value?.key !== key ? undefined : sort.value.descending ? 'descending' : 'ascending'

function sortBy({ key, decimals }: Column<Row>): void {
  sort.value = { key, descending: sort.value?.key === key ? !sort.value.descending : decimals !== undefined }
}

function onKey(event: KeyboardEvent): void {
  if (event.target !== grid.value) return
  const pageSize = Math.floor((grid.value?.clientHeight ?? 0) / ROW_HEIGHT) - 2
  const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: pageSize, PageUp: -pageSize, Home: -Infinity, End: Infinity }
  const step = new Map(Object.entries(steps)).get(event.key)
  if (step !== undefined) cursor.value = Math.max(0, Math.min(props.rows.length - 1, cursor.value + step))
  else if (event.key === 'Enter' && props.rows[cursor.value]) emit('open', props.rows[cursor.value])
  else return
  event.preventDefault()
}

watch(cursor, (row) => {
  if (!grid.value) return
  const { scrollTop, clientHeight } = grid.value
  grid.value.scrollTop = Math.max(Math.min(scrollTop, row * ROW_HEIGHT), (row + 2) * ROW_HEIGHT - clientHeight)
})

// The scroller has no height yet, and defers this call until it has measured a row.
onMounted(() => cursor.value > 2 && scroller.value?.scrollToIndex(cursor.value - 2))

defineExpose({ focus: () => grid.value?.focus() })
</script>

<template>
  <div
    ref="grid"
    class="grid fill scrollable"
    role="grid"
    tabindex="0"
    :aria-label="label"
    :aria-rowcount="rows.length + 1"
    :style="{ '--tracks': gridTracks, '--height': `${ROW_HEIGHT}px` }"
    :aria-activedescendant="rows[cursor] ? `${id}-${cursor}` : undefined"
    @keydown="onKey"
  >
    <div class="grid-row head" role="row" aria-rowindex="1">
      <div
        v-for="column in columns"
        :key="column.key"
        role="columnheader"
        :class="{ number: column.decimals !== undefined }"
        :aria-sort="getSortDirection(column.key)"
        :title="column.title"
      >
        <slot :name="`head-${column.key}`" :row="rows[0]" />
        <span v-if="column.isControl || unsortable" :class="{ 'd-sr-only': column.isControl }">{{ column.title }}</span>
        <button v-else type="button" class="plain-button" @click="sortBy(column)">
          {{ column.title
          }}<v-icon
            v-if="getSortDirection(column.key)"
            :icon="sort?.descending ? mdiArrowDown : mdiArrowUp"
            size="13"
          />
        </button>
      </div>
    </div>
    <v-virtual-scroll ref="scroller" :items="rows" :item-height="ROW_HEIGHT" renderless>
      <template #default="{ item, index }">
        <div
          :id="`${id}-${index}`"
          class="grid-row"
          role="row"
          :aria-rowindex="index + 2"
          :aria-selected="index === cursor"
          @click="cursor = index"
          @dblclick="emit('open', item)"
        >
          <div
            v-for="column in columns"
            :key="column.key"
            role="gridcell"
            :class="{ number: column.decimals !== undefined }"
            :title="column.isControl ? undefined : getCellText(item, column)"
          >
            <slot :name="column.key" :row="item">{{ getCellText(item, column) }}</slot>
          </div>
        </div>
      </template>
    </v-virtual-scroll>
  </div>
</template>

<style scoped>
.grid {
  position: relative;
  overflow-anchor: none;
  font-size: 13px;
}

.grid-row {
  display: grid;
  grid-template-columns: var(--tracks);
  min-width: min-content;
  height: var(--height);
  padding: 0 6px;
  border-bottom: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  line-height: calc(var(--height) - 1px);
}

.grid-row > div {
  overflow: hidden;
  padding: 0 8px;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.head {
  position: sticky;
  z-index: 1;
  top: 0;
  border-color: var(--line);
  background: rgb(var(--v-theme-surface));
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}

.head button {
  display: contents;
}

.head > div:focus-within {
  box-shadow: inset 0 -2px rgb(var(--v-theme-primary));
}

.grid-row:not(.head):hover {
  background: rgba(var(--v-theme-on-surface), 0.04);
}

.grid-row:not(.head)[aria-selected='true'] {
  background: var(--tint);
}

.grid:focus-visible:has([aria-selected='true']) {
  outline: none;
}

.grid:focus .grid-row[aria-selected='true'] {
  box-shadow: inset 3px 0 rgb(var(--v-theme-primary));
}

.number {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
