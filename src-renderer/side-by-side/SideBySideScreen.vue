<script setup lang="ts">
import { mdiClose, mdiPlus } from '@mdi/js'
import { computed } from 'vue'
import CorpusSelect from '../shared/CorpusSelect.vue'
import { corpusRuns, defaultRun, getRunLabel, getSystemKey, goldSetId, latestRuns } from '../shared/entities'
import IconButton from '../shared/IconButton.vue'
import MethodDot from '../shared/MethodDot.vue'
import NextStep from '../shared/NextStep.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import { usePersistedState } from '../shared/view-state'
import { getRunLetter } from './filters'
import RunComparison from './RunComparison.vue'

const MAX_RUN_COUNT = 5

const selectedIds = usePersistedState<readonly number[]>('compared', [])
const selectedRuns = computed(() =>
  selectedIds.value.flatMap((id) => corpusRuns.value.find((run) => run.id === id) ?? [])
)
/** The selected runs, followed by the others in the order in which they are suggested. */
const orderedRuns = computed(() => {
  const responseRuns = latestRuns.value.filter(({ method }) => method === 'response-bc')
  return [
    ...new Set([selectedRuns.value, defaultRun.value ?? [], responseRuns, latestRuns.value, corpusRuns.value].flat())
  ]
})
const runs = computed(() => orderedRuns.value.slice(0, Math.max(2, selectedRuns.value.length)))
const ids = computed(() => runs.value.map(({ id }) => id))
const goldSet = computed(() =>
  runs.value.every(({ goldSets }) => goldSets.includes(goldSetId.value ?? 0)) ? goldSetId.value : undefined
)

/** Selecting a run that is already at another position swaps the two. */
function selectRun(position: number, id: number): void {
  selectedIds.value = ids.value.map((other, index) =>
    index === position ? id : other === id ? ids.value[position] : other
  )
}
</script>

<template>
  <ScreenFrame title="Side by side" subtitle="Where runs agree and where they differ, word by word">
    <template #actions><CorpusSelect with-gold /></template>
    <NextStep v-if="runs.length < 2" message="It takes two finished runs on one corpus to compare them." />
    <template v-else>
      <div class="row ga-2">
        <v-autocomplete
          v-for="(run, position) in runs"
          :key="position"
          :model-value="run.id"
          :items="corpusRuns"
          :item-title="getRunLabel"
          item-value="id"
          :label="`Run ${getRunLetter(position)}`"
          class="fill"
          max-width="340"
          @update:model-value="$event && selectRun(position, $event)"
        >
          <template #prepend-inner><MethodDot :method="getSystemKey(run)" class="mr-1" /></template>
        </v-autocomplete>
        <v-btn
          v-if="runs.length < Math.min(MAX_RUN_COUNT, corpusRuns.length)"
          variant="text"
          :prepend-icon="mdiPlus"
          @click="selectedIds = [...ids, orderedRuns[ids.length].id]"
          >Add a run</v-btn
        >
        <IconButton
          v-if="runs.length > 2"
          :icon="mdiClose"
          :label="`Remove run ${getRunLetter(runs.length - 1)}`"
          @click="selectedIds = ids.slice(0, -1)"
        />
      </div>
      <RunComparison :key="`${ids} ${goldSet}`" :runs :gold-set />
    </template>
  </ScreenFrame>
</template>
