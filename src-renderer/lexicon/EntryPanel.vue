<script setup lang="ts">
import ExampleList from '../shared/ExampleList.vue'
import PanelCard from '../shared/PanelCard.vue'
import { navigateTo } from '../shared/view-state'
import ConfidenceBar from './ConfidenceBar.vue'
import type { Alternative, Entry } from './queries'

defineProps<{ entry: Entry; alternatives: readonly Alternative[]; vocabulary: number; names: readonly string[] }>()
defineEmits<{ shortcut: [key: string] }>()
</script>

<template>
  <PanelCard :title="`${entry.term} → ${entry.translation}`">
    <template #actions>
      <v-btn v-if="entry.frequency" variant="text" size="small" @click="navigateTo('word', { word: entry.source })"
        >Evidence</v-btn
      >
    </template>
    <div class="column ga-2 px-4 pb-3 fill scrollable no-shrink">
      <div class="columns ga-2">
        <v-btn color="success" variant="tonal" @click="$emit('shortcut', 'a')">Accept <kbd>A</kbd></v-btn>
        <v-btn color="error" variant="tonal" @click="$emit('shortcut', 'r')">Reject <kbd>R</kbd></v-btn>
      </div>
      <div class="columns ga-2">
        <v-btn size="small" variant="tonal" @click="$emit('shortcut', 'c')">Correct <kbd>C</kbd></v-btn>
        <v-btn size="small" variant="tonal" @click="$emit('shortcut', 'n')">Note <kbd>N</kbd></v-btn>
        <v-btn size="small" variant="tonal" :disabled="!entry.status" @click="$emit('shortcut', 'u')"
          >Undo <kbd>U</kbd></v-btn
        >
      </div>
      <p v-if="entry.note" class="font-italic">{{ entry.note }}</p>
      <h3 v-if="alternatives.length > 0" class="mt-2">Candidates</h3>
      <ol class="plain-list mx-n2">
        <li v-for="({ target, confidence }, index) in alternatives" :key="target">
          <button
            class="list-button d-flex align-center ga-2 px-2 py-1"
            :aria-current="target === entry.target"
            title="Take this translation"
            @click="$emit('shortcut', String(index + 1))"
          >
            <kbd>{{ index + 1 }}</kbd>
            <span class="fill truncate">{{ target }}</span>
            <ConfidenceBar :confidence class="small" />
          </button>
        </li>
      </ol>
      <template v-for="(name, side) in names" :key="name">
        <h3 class="mt-1">In the {{ name }} texts</h3>
        <ExampleList :vocabulary :pair="[entry.source, entry.target]" :side :limit="2" />
      </template>
    </div>
  </PanelCard>
</template>

<style scoped>
.v-btn kbd {
  margin-left: 7px;
}
</style>
