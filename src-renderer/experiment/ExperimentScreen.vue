<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SettingEntry } from '../../src-main/api/catalogue'
import type { Preset } from '../../src-main/experiments/definition/presets'
import { catalogue, corpora, corpusId, describeLanguages, experiments } from '../shared/entities'
import NextStep from '../shared/NextStep.vue'
import OverflowMenu, { type MenuEntry } from '../shared/OverflowMenu.vue'
import PanelCard from '../shared/PanelCard.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import SettingField from '../shared/SettingField.vue'
import SpacySetup from '../shared/SpacySetup.vue'
import { useCall } from '../shared/use-data'
import { useVocabularyChoice } from '../shared/use-vocabulary-choice'
import { usePersistedState } from '../shared/view-state'
import { buildSpec, createPresetForm, DEFAULT_FORM, type Form, getInheritedSettings, getUsedSettings } from './form'
import ImportRunDialog from './ImportRunDialog.vue'
import MethodSelect from './MethodSelect.vue'
import PlanSummary from './PlanSummary.vue'
import { startExperiment, startFromFile } from './start'

const COMMON_SETTINGS = ['topics', 'sweeps', 'seed', 'annotator', 'min-count', 'similarity']

const [isImporting, showsAdvanced] = [ref(false), ref(false)]
const MENU_ENTRIES: MenuEntry[] = [
  { title: 'Run an experiment file…', run: startFromFile },
  { title: "Import another system's output…", run: () => (isImporting.value = true) }
]

const form = usePersistedState<Form>('experimentForm', DEFAULT_FORM)
const updateForm = (changes: Partial<Form>): void => void (form.value = { ...form.value, ...changes })
const { data: presets } = useCall('listPresets', () => null)

const selectedCorpora = computed(() =>
  corpora.value.filter(({ id }) => (form.value.corpora ?? [corpusId.value]).includes(id))
)
const corpusIds = computed(() => selectedCorpora.value.map(({ id }) => id))
const vocabulary = useVocabularyChoice()
const corpusSettings = computed(
  () => new Map(corpusIds.value.map((id) => [id, getInheritedSettings(form.value, vocabulary.getSettings(id))]))
)
const inheritedHints = computed(() =>
  selectedCorpora.value.flatMap(({ id, name }) => {
    const values = Object.entries(corpusSettings.value.get(id) ?? {}).map(
      ([key, value]) => `${key} ${Array.isArray(value) ? `of ${value.length}` : String(value)}`
    )
    if (values.length === 0) return []
    return `Unless you set them here, ${name} keeps the settings of its vocabulary: ${values.join(', ')}.`
  })
)

/** Sets the placeholder to the values that the selected corpora inherit. */
function applyInheritedDefault(setting: SettingEntry): SettingEntry {
  const values = [...corpusSettings.value.values()].map((inherited) => inherited[setting.name])
  if (values.every((value) => value === undefined)) return setting
  const texts = values.map((value) => String(value ?? setting.defaultText ?? setting.default))
  return { ...setting, defaultText: [...new Set(texts)].join(' or ') }
}

const isNameTaken = (name: string): boolean => experiments.value.some((experiment) => experiment.name === name)
const suggestedName = computed(() => {
  const formatName = (number: number): string =>
    `${form.value.preset ?? 'Experiment'} ${number > 1 || !form.value.preset ? number : ''}`.trim()
  let number = 1
  while (isNameTaken(formatName(number))) number++
  return formatName(number)
})
const name = computed(() => form.value.name.trim() || suggestedName.value)
const spec = computed(() => {
  const preset = presets.value?.find(({ title }) => title === form.value.preset)
  return vocabulary.isLoaded.value && corpusIds.value.length > 0 && form.value.methods.length > 0
    ? buildSpec(form.value, name.value, corpusSettings.value, preset)
    : undefined
})

const settings = computed(() => {
  const usedNames = getUsedSettings(form.value)
  const all = catalogue.value?.settings.filter((setting) => usedNames.has(setting.name)) ?? []
  const common = COMMON_SETTINGS.flatMap((key) => all.find((setting) => setting.name === key) ?? [])
  const advanced = all.filter((setting) => !common.includes(setting))
  return { common, advanced, hasAdvancedValues: advanced.some(({ name }) => form.value.settings[name]?.length) }
})
const getFieldProps = (setting: SettingEntry): InstanceType<typeof SettingField>['$props'] => ({
  setting: applyInheritedDefault(setting),
  languages: selectedCorpora.value.at(0)?.languages,
  sweep: setting.name !== 'threads',
  modelValue: form.value.settings[setting.name],
  'onUpdate:modelValue': (values) => updateForm({ settings: { ...form.value.settings, [setting.name]: values } })
})
const applyPreset = (preset?: Preset): void =>
  updateForm(preset ? createPresetForm(preset) : { ...DEFAULT_FORM, preset: undefined })

function submitForm(): void {
  if (spec.value) startExperiment(spec.value)
  updateForm({ name: '' })
}
</script>

<template>
  <ScreenFrame title="New experiment" subtitle="Corpora × methods × settings. Work that is already done is reused.">
    <template v-if="corpora.length > 0" #actions>
      <span class="muted">Start from</span>
      <v-btn-toggle :model-value="form.preset ?? ''">
        <v-btn value="" :aria-pressed="!form.preset" @click="applyPreset()">Defaults</v-btn>
        <v-btn
          v-for="preset in presets"
          :key="preset.title"
          :value="preset.title"
          :title="preset.description"
          :aria-pressed="form.preset === preset.title"
          @click="applyPreset(preset)"
          >{{ preset.title }}</v-btn
        >
      </v-btn-toggle>
      <OverflowMenu label="Other ways to get runs" :entries="MENU_ENTRIES" />
    </template>
    <NextStep v-if="corpora.length === 0" />
    <div v-else class="columns fill" style="grid-template-columns: minmax(0, 1fr) 260px">
      <div class="column scrollable">
        <PanelCard title="Corpora" class="flex-0-0">
          <div class="d-flex flex-wrap gc-6 px-3 pb-2 mt-n2">
            <v-checkbox
              v-for="corpus in corpora"
              :key="corpus.id"
              :model-value="corpusIds"
              :value="corpus.id"
              :label="`${corpus.name} (${describeLanguages(corpus)})`"
              @update:model-value="updateForm({ corpora: $event ?? [] })"
            />
          </div>
        </PanelCard>
        <MethodSelect
          :model-value="form.methods"
          class="flex-0-0"
          @update:model-value="updateForm({ methods: $event })"
        />
        <PanelCard
          v-if="form.methods.length > 0"
          title="Settings"
          hint="Give several values to sweep a setting, as in 500, 1000, 2000"
          class="flex-0-0"
        >
          <div class="column px-4 pb-3 pt-1">
            <div class="setting-fields">
              <SettingField v-for="setting in settings.common" :key="setting.name" v-bind="getFieldProps(setting)" />
            </div>
            <p v-for="hint in inheritedHints" :key="hint" class="muted small">{{ hint }}</p>
            <SpacySetup
              v-if="form.settings.annotator?.includes('spacy') && selectedCorpora.length > 0"
              :languages="selectedCorpora.flatMap(({ languages }) => languages)"
            />
            <details :open="settings.hasAdvancedValues" @toggle="showsAdvanced = true">
              <summary>More settings</summary>
              <div v-if="showsAdvanced" class="setting-fields mt-4">
                <SettingField
                  v-for="setting in settings.advanced"
                  :key="setting.name"
                  v-bind="getFieldProps(setting)"
                />
              </div>
            </details>
          </div>
        </PanelCard>
      </div>
      <PlanSummary :spec :is-name-taken="isNameTaken(name)" @start="submitForm">
        <v-text-field
          :model-value="form.name"
          label="Name"
          :placeholder="suggestedName"
          persistent-placeholder
          :error-messages="isNameTaken(name) ? 'An experiment has this name already.' : []"
          @update:model-value="updateForm({ name: $event })"
        />
      </PlanSummary>
    </div>
    <ImportRunDialog v-if="isImporting" @close="isImporting = false" />
  </ScreenFrame>
</template>
