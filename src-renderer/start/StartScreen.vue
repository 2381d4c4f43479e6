<script setup lang="ts">
import { mdiFileOutline, mdiFolderOpenOutline, mdiPlayCircleOutline, mdiPlus } from '@mdi/js'
import PanelCard from '../shared/PanelCard.vue'
import { openWorkspace, workspaces } from '../shared/workspace'
import AppLogo from '../shell/AppLogo.vue'

const CHOICES = [
  {
    choice: 'sample',
    icon: mdiPlayCircleOutline,
    title: 'Try the sample',
    text: 'Five methods on Spanish and English help pages, in about a minute.'
  },
  {
    choice: 'new',
    icon: mdiPlus,
    title: 'New workspace',
    text: 'Import your documents. One file holds them, your results and your decisions.'
  },
  {
    choice: 'ask',
    icon: mdiFolderOpenOutline,
    title: 'Open a workspace',
    text: 'Go on with a study, or open one from the command line.'
  }
] as const
</script>

<template>
  <div class="start scrollable">
    <div class="column ga-6">
      <header class="row ga-5">
        <AppLogo :size="64" />
        <div>
          <h1>Crosslex</h1>
          <p class="muted">
            Bilingual lexicons from two sets of documents on one domain. It needs no translations, no pairs of documents
            and no dictionary, and it works offline.
          </p>
        </div>
      </header>
      <div class="columns">
        <button
          v-for="{ choice, icon, title, text } in CHOICES"
          :key="choice"
          class="plain-button choice card column"
          @click="openWorkspace(choice)"
        >
          <v-icon :icon size="28" color="primary" />
          <strong>{{ title }}</strong>
          <span class="muted">{{ text }}</span>
        </button>
      </div>
      <PanelCard v-if="workspaces?.recent.length" title="Recent workspaces">
        <ul class="plain-list px-1 pb-1">
          <li v-for="{ file, name } in workspaces.recent" :key="file">
            <button class="list-button d-flex align-center ga-3" @click="openWorkspace({ file })">
              <v-icon :icon="mdiFileOutline" size="18" />
              <span class="font-weight-medium">{{ name }}</span>
              <span class="muted small truncate fill text-right">{{ file }}</span>
            </button>
          </li>
        </ul>
      </PanelCard>
    </div>
  </div>
</template>

<style scoped>
.start {
  display: grid;
  grid-template-columns: minmax(0, 780px);
  place-content: safe center;
  height: 100%;
  padding: 24px;
}

h1 {
  font-size: 30px;
}

.choice {
  gap: 6px;
  padding: 20px;
}

.choice:hover {
  border-color: rgb(var(--v-theme-primary));
}
</style>
