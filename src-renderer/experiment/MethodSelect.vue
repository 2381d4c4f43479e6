<script setup lang="ts">
import type { MethodEntry } from '../../src-main/experiments/experiment'
import { catalogue } from '../shared/entities'
import MethodDot from '../shared/MethodDot.vue'
import PanelCard from '../shared/PanelCard.vue'

const entries = defineModel<readonly MethodEntry[]>({ required: true })
const getEntries = (name: string): MethodEntry[] => entries.value.filter(({ method }) => method === name)

function toggleMethod(toggled: string, isOn: boolean | null): void {
  entries.value = (catalogue.value?.methods ?? []).flatMap(({ name }) =>
    name !== toggled ? getEntries(name) : isOn ? [{ method: name }] : []
  )
}

/** A preset may list a method several times with different settings. */
function describeVariants(name: string): string {
  const describeEntry = ({ name: label, settings = {} }: MethodEntry): string =>
    label ??
    Object.entries(settings)
      .map(([key, value]) => `${key} ${[value].flat().join(', ')}`)
      .join(', ')
  return getEntries(name).map(describeEntry).filter(Boolean).join('; ')
}
</script>

<template>
  <PanelCard title="Methods">
    <div class="methods px-3 pb-3 mt-n1">
      <v-checkbox
        v-for="{ name, title, summary, citation } in catalogue?.methods"
        :key="name"
        :model-value="getEntries(name).length > 0"
        @update:model-value="toggleMethod(name, $event)"
      >
        <template #label>
          <span class="pl-1 fill" :title="`${summary}\n${citation}`">
            <span class="d-block font-weight-medium"><MethodDot :method="name" />{{ title }}</span>
            <span class="d-block muted small truncate">{{ describeVariants(name) || summary }}</span>
          </span>
        </template>
      </v-checkbox>
    </div>
  </PanelCard>
</template>

<style scoped>
.methods {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4px 16px;
}

.methods :deep(:is(.v-input__control, .v-selection-control, .v-label)) {
  min-width: 0;
}
</style>
