<script setup lang="ts">
import { mdiContentCopy, mdiTrayArrowDown } from '@mdi/js'
import type { EChartsOption } from 'echarts'
import { shallowRef } from 'vue'
import type { TableModel } from '../../src-main/presentation/table'
import { copyTable } from './export'
import ExportDialog from './ExportDialog.vue'
import IconButton from './IconButton.vue'

defineProps<{ name: string; table: () => TableModel; figure?: () => EChartsOption }>()
const exportedTable = shallowRef<TableModel>()
</script>

<template>
  <div class="d-flex flex-0-0">
    <IconButton :icon="mdiContentCopy" :label="`Copy ${name}`" title="Copy the table" @click="copyTable(table())" />
    <IconButton :icon="mdiTrayArrowDown" :label="`Export ${name}`" title="Export…" @click="exportedTable = table()" />
    <ExportDialog
      v-if="exportedTable"
      :name
      :table="exportedTable"
      :figure="figure?.()"
      @close="exportedTable = undefined"
    />
  </div>
</template>
