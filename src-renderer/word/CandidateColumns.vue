<script setup lang="ts">
import { mdiCheck } from '@mdi/js'
import { computed, ref } from 'vue'
import { createPlainTable, type TableModel } from '../../src-main/presentation/table'
import { zipLists } from '../shared/columns'
import { getRunLabel, getSystemKey } from '../shared/entities'
import type { Run } from '../shared/entity-queries'
import ExportButtons from '../shared/ExportButtons.vue'
import { formatPercent } from '../shared/format'
import MethodDot from '../shared/MethodDot.vue'
import PanelCard from '../shared/PanelCard.vue'
import type { Candidate } from './queries'

const props = defineProps<{ word: string; runs: readonly Run[]; candidates: readonly Candidate[]; target?: string }>()
defineEmits<{ select: [target: string] }>()
const showsAll = ref(false)
const lists = computed(() => props.runs.map(({ id }) => props.candidates.filter(({ run }) => run === id)))

function buildTable(): TableModel {
  const { rows, ...rest } = createPlainTable(
    props.runs.map(getRunLabel),
    zipLists(lists.value).map((row) => row.map((candidate) => candidate?.target)),
    `Candidates for “${props.word}”.`
  )
  const marked = rows.map(({ headings, cells }, rank) => ({
    headings,
    cells: cells.map((cell, run) => ({ ...cell, best: lists.value[run][rank]?.isGold }))
  }))
  return { ...rest, rows: marked }
}
</script>

<template>
  <PanelCard title="Candidates" hint="From each method's latest run. Choose one to see its examples.">
    <template #actions>
      <v-btn variant="text" size="small" @click="showsAll = !showsAll">{{ showsAll ? 'Top 5' : 'Top 10' }}</v-btn>
      <ExportButtons name="Candidates" :table="buildTable" />
    </template>
    <div class="lists px-2 pb-2">
      <div v-for="(run, index) in runs" :key="run.id">
        <h3 class="truncate px-2 pb-1" :title="getRunLabel(run)">
          <MethodDot :method="getSystemKey(run)" />{{ getRunLabel(run) }}
        </h3>
        <p v-if="lists[index].length === 0" class="muted small px-2">No candidate</p>
        <ol class="plain-list">
          <li v-for="candidate in lists[index].slice(0, showsAll ? 10 : 5)" :key="candidate.target">
            <button
              class="list-button d-flex align-center ga-1 px-2 py-1"
              :aria-current="candidate.target === target"
              @click="$emit('select', candidate.target)"
            >
              <span class="truncate" :class="{ gold: candidate.isGold }">{{ candidate.target }}</span>
              <v-icon
                v-if="candidate.isGold"
                :icon="mdiCheck"
                size="14"
                color="success"
                role="img"
                aria-label="gold"
                aria-hidden="false"
              />
              <span class="muted small tabular-nums ml-auto">{{
                candidate.confidence === null
                  ? (candidate.importedScore ?? candidate.score?.toPrecision(3))
                  : formatPercent(candidate.confidence)
              }}</span>
            </button>
          </li>
        </ol>
      </div>
    </div>
  </PanelCard>
</template>

<style scoped>
.lists {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
  gap: 12px;
}
</style>
