<script setup lang="ts">
import { computed, reactive } from 'vue'
import { catalogue } from '../shared/entities'
import type { Corpus } from '../shared/entity-queries'
import FormDialog from '../shared/FormDialog.vue'
import { startJob } from '../shared/jobs'
import { getFirstValues, type SettingValues } from '../shared/setting-values'
import SettingField from '../shared/SettingField.vue'
import SpacySetup from '../shared/SpacySetup.vue'
import { navigateTo } from '../shared/view-state'

const props = defineProps<{ corpus: Corpus }>()
const emit = defineEmits<{ close: [] }>()
const values = reactive<SettingValues>({})
const usesSpacy = computed(() => values.annotator?.includes('spacy'))
const settings = computed(() =>
  catalogue.value?.settings.filter(({ name }) => catalogue.value?.wordSettings.includes(name))
)

function startAnnotation(): void {
  const { id: corpus, name } = props.corpus
  const request = { corpus, settings: getFirstValues(values) }
  // The result replaces the selection in the Overview, also if the user leaves Jobs before it is ready.
  navigateTo('jobs', { vocabulary: undefined, lexiconRun: undefined })
  void startJob(`Annotating ${name}`, 'countWords', request, {
    label: 'See the vocabulary',
    open: (vocabulary) => navigateTo('corpora', { corpus, vocabulary, corpusTab: 'overview' })
  })
}
</script>

<template>
  <FormDialog
    :title="`Annotate ${corpus.name}`"
    action="Annotate"
    :width="780"
    :submit="startAnnotation"
    @close="emit('close')"
  >
    <p class="muted">Finds the words and counts them. New lexicons and experiments then use this vocabulary.</p>
    <div class="setting-fields mt-1">
      <SettingField v-for="setting in settings" :key="setting.name" v-model="values[setting.name]" :setting />
    </div>
    <SpacySetup v-if="usesSpacy" :languages="corpus.languages" @started="emit('close')" />
    <template #extra>
      <v-btn v-if="!usesSpacy" variant="text" color="primary" @click="values.annotator = ['spacy']">
        Use spaCy for tags and lemmas
      </v-btn>
    </template>
  </FormDialog>
</template>
