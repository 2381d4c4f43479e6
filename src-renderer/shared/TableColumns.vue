<script setup lang="ts">
import { computed } from 'vue'
import type { Role, TableOptions, TablePreview } from '../../src-main/io/table-options'
import { replaceOptionNames, toSentenceCase } from './format'

/** Shows the first rows of a table file with the role chosen for each column, and lets the user change the choice. */
const props = defineProps<{ table: TablePreview }>()
const options = defineModel<TableOptions>({ required: true })

const MAX_ROW_COUNT = 5
const rows = computed(() => props.table.rows.slice(0, Math.max(MAX_ROW_COUNT, props.table.headerLine + 1)))
const roles = computed(() => {
  const columnCount = Math.max(props.table.roles.length, ...rows.value.map(({ cells }) => cells.length))
  return Array.from({ length: columnCount }, (_, column) => props.table.roles.at(column) ?? '-')
})
const roleItems = computed(() =>
  [...new Set<Role>([...props.table.availableRoles, '-'])].map((value) => ({
    value,
    title: value === '-' ? 'Not read' : toSentenceCase(value)
  }))
)
const headerItems = computed(() => [
  { value: 0, title: 'No header' },
  ...props.table.rows.map(({ line }) => ({ value: line, title: `Line ${line}` }))
])
const isOverridden = computed(() => options.value.columns !== undefined || options.value.header !== undefined)

function setRole(column: number, role: Role): void {
  options.value = { ...options.value, columns: roles.value.with(column, role).join(',') }
}
</script>

<template>
  <section class="column" aria-label="Columns">
    <div class="row">
      <h3 class="fill">Columns ({{ table.separator === 'xlsx' ? 'workbook' : `${table.separator}-separated` }})</h3>
      <v-btn v-if="isOverridden" variant="text" size="small" @click="options = { encoding: options.encoding }">
        Detect again
      </v-btn>
      <v-select
        :model-value="table.headerLine"
        :items="headerItems"
        label="Header row"
        max-width="150"
        @update:model-value="options = { ...options, header: $event }"
      />
    </div>
    <div class="frame scrollable" tabindex="0" role="group" aria-label="First rows">
      <table>
        <thead>
          <tr>
            <td class="line-number" />
            <th v-for="(role, column) in roles" :key="column" scope="col">
              <v-select
                :model-value="role"
                :items="roleItems"
                :label="`Column ${column + 1}`"
                @update:model-value="setRole(column, $event)"
              />
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ cells, line } in rows" :key="line" :class="{ header: line === table.headerLine }">
            <td class="line-number muted small tabular-nums">{{ line }}</td>
            <td
              v-for="(role, column) in roles"
              :key="column"
              class="truncate"
              :class="{ muted: role === '-' || line <= table.headerLine }"
              dir="auto"
            >
              {{ cells[column] }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <v-alert v-if="table.problem" type="warning">
      {{ replaceOptionNames(table.problem) }}
      <template v-if="options.columns === undefined || options.header === undefined" #append>
        <v-btn
          size="small"
          variant="tonal"
          @click="options = { ...options, columns: roles.join(','), header: table.headerLine }"
          >Read as shown</v-btn
        >
      </template>
    </v-alert>
  </section>
</template>

<style scoped>
.frame {
  border: 1px solid var(--line);
  border-radius: 10px;
}

table {
  width: 100%;
  margin-bottom: 6px;
  border-collapse: collapse;
  font-size: 13px;
}

th {
  min-width: 150px;
  padding: 12px 8px 6px 0;
  font-weight: normal;
}

td {
  max-width: 0;
  padding: 1px 12px;
}

.line-number {
  width: 34px;
  min-width: 34px;
  padding: 0 8px;
  text-align: right;
}

.header {
  font-weight: 620;
}
</style>
