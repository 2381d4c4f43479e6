<script setup lang="ts">
import { computed, ref } from 'vue'

type Pair = readonly [string, string]

const props = defineProps<{ unpaired: readonly [readonly string[], readonly string[]] }>()
const pairs = defineModel<Pair[]>({ required: true })
const isOpen = ref(false)
const selected = ref<(string | null)[]>([null, null])
const available = computed(() =>
  props.unpaired.map((names, side) => names.filter((name) => !pairs.value.some((pair) => pair[side] === name)))
)

function addPair(): void {
  const [source, target] = selected.value
  if (source && target) pairs.value = [...pairs.value, [source, target]]
  selected.value = [null, null]
}
</script>

<template>
  <div v-if="!isOpen">
    <v-btn variant="tonal" size="small" @click="isOpen = true">Pair documents by hand (optional)</v-btn>
  </div>
  <div v-else class="row">
    <v-autocomplete v-model="selected[0]" :items="available[0]" label="Source document" class="fill" />
    <v-autocomplete v-model="selected[1]" :items="available[1]" label="Target document" class="fill" />
    <v-btn variant="tonal" :disabled="selected.includes(null)" @click="addPair">Pair</v-btn>
  </div>
  <div v-if="pairs.length > 0" class="d-flex flex-wrap ga-2">
    <v-chip
      v-for="pair in pairs"
      :key="pair[0]"
      closable
      @click:close="pairs = pairs.filter((existing) => existing !== pair)"
      >{{ pair.join(' ↔ ') }}</v-chip
    >
  </div>
</template>
