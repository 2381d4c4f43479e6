<script setup lang="ts">
import { computed, onMounted } from 'vue'
import type { MenuCommand } from '../../src-main/app/contract'
import ImportDialog from '../corpora/ImportDialog.vue'
import { bridge, call } from '../shared/bridge'
import { importPaths, pendingDeletion, textPrompt } from '../shared/dialogs'
import { areEntitiesLoaded, entitiesError } from '../shared/entities'
import { notice } from '../shared/notices'
import { pendingCount } from '../shared/use-data'
import { navigateBack, navigateTo, screen } from '../shared/view-state'
import {
  closeWorkspace,
  compactWorkspace,
  openWorkspace,
  readWorkspaces,
  saveCopy,
  workspaces
} from '../shared/workspace'
import StartScreen from '../start/StartScreen.vue'
import DeleteDialog from './DeleteDialog.vue'
import PromptDialog from './PromptDialog.vue'
import { SCREEN_GROUPS } from './screens'
import SideBar from './SideBar.vue'

const SCREENS = Object.values(SCREEN_GROUPS).flat()

const workspace = computed(() => workspaces.value?.open)
const activeScreen = computed(() => SCREENS.find(({ name }) => name === screen.value))

function runMenuCommand(command: MenuCommand): unknown {
  if (command.type === 'go') return navigateTo(command.screen)
  if (command.type === 'open') return openWorkspace(command.choice)
  if (command.type === 'import') return (importPaths.value = [])
  return { close: closeWorkspace, copy: saveCopy, compact: compactWorkspace, back: navigateBack }[command.type]()
}

async function onDrop({ dataTransfer }: DragEvent): Promise<void> {
  const paths = Array.from(dataTransfer?.files ?? [], bridge.pathOf).filter(Boolean)
  if (paths.length === 0) return
  if (/\.crosslex$/i.test(paths[0])) return openWorkspace({ file: paths[0] })
  if (!workspace.value) await openWorkspace('new')
  if (workspace.value) importPaths.value = paths
}

bridge.onMenu((command) => void runMenuCommand(command))
onMounted(async () => {
  const choice = await call('getInitialWorkspace', null)
  await (choice ? openWorkspace(choice) : readWorkspaces())
})
</script>

<template>
  <v-app @dragover.prevent @drop.prevent="onDrop">
    <div class="window">
      <SideBar v-if="workspace" :name="workspace.name" />
      <main class="fill" :aria-busy="!workspaces || pendingCount > 0">
        <StartScreen v-if="workspaces && (!workspace || !activeScreen)" />
        <v-alert v-else-if="entitiesError" type="error" class="ma-6">{{ entitiesError }}</v-alert>
        <component :is="activeScreen?.component" v-else-if="workspace && areEntitiesLoaded" :key="workspace.file" />
      </main>
    </div>
    <ImportDialog
      v-if="importPaths && workspace"
      :key="String(importPaths)"
      :initial-paths="importPaths"
      @close="importPaths = undefined"
    />
    <DeleteDialog v-if="pendingDeletion" :selection="pendingDeletion" @close="pendingDeletion = undefined" />
    <PromptDialog v-if="textPrompt" :prompt="textPrompt" @close="textPrompt = undefined" />
    <v-snackbar
      v-if="notice"
      :key="notice.text"
      :model-value="true"
      :timeout="notice.isError ? -1 : 3000"
      :color="notice.isError ? 'error' : undefined"
      :transition="false"
      @update:model-value="notice = undefined"
    >
      {{ notice.text }}
      <template v-if="notice.isError" #actions
        ><v-btn variant="text" @click="notice = undefined">Close</v-btn></template
      >
    </v-snackbar>
  </v-app>
</template>

<style scoped>
.window {
  display: flex;
  height: 100vh;
}

main {
  position: relative;
}

/* The animation delay hides the bar for requests under 0.4 s. */
main[aria-busy='true']::before {
  position: absolute;
  inset: 0 0 auto;
  height: 2px;
  animation: loading 1.2s 0.4s infinite backwards;
  background: rgb(var(--v-theme-primary));
  content: '';
  transform-origin: left;
}

@keyframes loading {
  from {
    transform: scaleX(0);
  }
}
</style>
