<script setup lang="ts">
import { mdiDeleteOutline, mdiPlay } from '@mdi/js'
import { computed, onBeforeUnmount, ref, shallowRef } from 'vue'
import type { QueryResult } from '../../src-main/api/queries'
import type { SavedQuery } from '../../src-main/api/saved-queries'
import { call, getErrorMessage } from '../shared/bridge'
import { textPrompt } from '../shared/dialogs'
import EmptyState from '../shared/EmptyState.vue'
import FormDialog from '../shared/FormDialog.vue'
import PanelCard from '../shared/PanelCard.vue'
import ScreenFrame from '../shared/ScreenFrame.vue'
import { runMutation, useRows } from '../shared/use-data'
import { usePersistedState } from '../shared/view-state'
import { EXAMPLES, SAVED, SCHEMA } from './queries'
import QueryResults from './QueryResults.vue'
import SqlEditor from './SqlEditor.vue'

const LIMITS = { rowLimit: 10_000, cellLimit: 2000 }

const text = usePersistedState('sql', EXAMPLES[0].sql)
const queryName = usePersistedState('savedQuery', '')
const tables = useRows(SCHEMA)
const saved = useRows(SAVED)
const schema = computed(() => Object.fromEntries(tables.value?.map(({ name, columns }) => [name, columns]) ?? []))
const response = shallowRef<{ sql: string; result: QueryResult; seconds: number }>()
const [error, nameToDelete] = [ref<string>(), ref<string>()]
const activeController = shallowRef<AbortController>()

async function runQuery(): Promise<void> {
  activeController.value?.abort()
  const [controller, sql, startTime] = [new AbortController(), text.value, performance.now()]
  ;[activeController.value, error.value] = [controller, undefined]
  const outcome = await call('query', { sql, ...LIMITS }, { signal: controller.signal }).catch(getErrorMessage)
  if (activeController.value !== controller) return
  activeController.value = undefined
  if (typeof outcome === 'string') [response.value, error.value] = [undefined, outcome]
  else response.value = { sql, result: outcome, seconds: (performance.now() - startTime) / 1000 }
}

function openQuery({ name, sql }: SavedQuery): Promise<void> {
  ;[text.value, queryName.value] = [sql, name]
  return runQuery()
}

function promptToSave(): void {
  const value = saved.value?.find(({ name }) => name === queryName.value)?.name ?? ''
  const save = async (name: string): Promise<void> => {
    await runMutation('saveQuery', { name, sql: text.value, replace: name === value })
    queryName.value = name
  }
  textPrompt.value = { title: 'Save the query', label: 'Name', value, save }
}

// A user's query may be slow, so only an example runs automatically.
if (EXAMPLES.some(({ sql }) => sql === text.value)) void runQuery()
onBeforeUnmount(() => activeController.value?.abort())
</script>

<template>
  <ScreenFrame title="SQL" subtitle="Ask the workspace anything. A query can only read.">
    <div class="columns fill" style="grid-template-columns: 200px minmax(0, 1fr)">
      <div class="scrollable side">
        <h2 v-if="saved?.length">Saved queries</h2>
        <div v-for="query in saved" :key="query.name" class="d-flex align-center">
          <button class="list-button truncate" :aria-current="query.sql === text" @click="openQuery(query)">
            {{ query.name }}
          </button>
          <v-btn
            :icon="mdiDeleteOutline"
            :aria-label="`Delete ${query.name}`"
            size="28"
            variant="text"
            @click="nameToDelete = query.name"
          />
        </div>
        <h2>Examples</h2>
        <button
          v-for="query in EXAMPLES"
          :key="query.name"
          class="list-button truncate"
          :aria-current="query.sql === text"
          @click="openQuery(query)"
        >
          {{ query.name }}
        </button>
        <h2>Tables</h2>
        <button
          v-for="{ name, columns } in tables"
          :key="name"
          class="list-button truncate py-1"
          :title="columns.join(', ')"
          @click="openQuery({ name, sql: `FROM ${name} LIMIT 1000` })"
        >
          {{ name }}
        </button>
      </div>
      <div class="column">
        <PanelCard title="Query" hint="Ctrl+Enter runs it; Ctrl+Space completes names" style="flex: 0 0 220px">
          <template #actions>
            <v-btn size="small" variant="text" @click="promptToSave">Save…</v-btn>
            <v-btn v-if="activeController" size="small" variant="tonal" color="error" @click="activeController.abort()"
              >Cancel</v-btn
            >
            <v-btn v-else size="small" color="primary" :prepend-icon="mdiPlay" @click="runQuery">Run</v-btn>
          </template>
          <SqlEditor v-model="text" :schema @run="runQuery" />
        </PanelCard>
        <v-alert v-if="error" type="error">
          <pre class="code" style="white-space: pre-wrap">{{ error }}</pre>
        </v-alert>
        <v-progress-linear v-else-if="activeController" indeterminate aria-label="Running the query" />
        <QueryResults v-else-if="response" v-bind="response" :cell-limit="LIMITS.cellLimit" />
        <EmptyState v-else title="Run the query to see its rows" />
      </div>
    </div>
    <FormDialog
      v-if="nameToDelete"
      :title="`Delete the query “${nameToDelete}”?`"
      action="Delete"
      danger
      :submit="() => runMutation('deleteQuery', { name: nameToDelete ?? '' })"
      @close="nameToDelete = undefined"
    />
  </ScreenFrame>
</template>

<style scoped>
.side h2 {
  color: var(--muted);
  font-size: 12px;
  padding: 10px 10px 4px;
}
</style>
