<script setup lang="ts">
import { computed } from 'vue'
import { jobs } from '../shared/jobs'
import { navigateTo, screen } from '../shared/view-state'
import AppLogo from './AppLogo.vue'
import { SCREEN_GROUPS } from './screens'

defineProps<{ name: string }>()
const runningCount = computed(() => jobs.filter(({ status }) => status === 'running').length)
</script>

<template>
  <nav class="column scrollable" aria-label="Screens">
    <button
      class="list-button d-flex align-center ga-3"
      title="Open another workspace"
      :aria-current="screen === 'start' && 'page'"
      @click="navigateTo('start')"
    >
      <AppLogo :size="30" />
      <span class="fill">
        <strong class="d-block truncate">{{ name }}</strong>
        <span class="muted small">Workspace</span>
      </span>
    </button>
    <div v-for="(screens, group) in SCREEN_GROUPS" :key="group">
      <p class="group muted small">{{ group }}</p>
      <button
        v-for="item in screens"
        :key="item.name"
        class="list-button d-flex align-center ga-3"
        :aria-current="screen === item.name && 'page'"
        @click="navigateTo(item.name)"
      >
        <v-icon :icon="item.icon" size="18" />
        <span class="fill truncate">{{ item.title }}</span>
        <v-chip
          v-if="item.name === 'jobs' && runningCount > 0"
          color="primary"
          variant="flat"
          size="x-small"
          aria-hidden="true"
          >{{ runningCount }}</v-chip
        >
      </button>
    </div>
  </nav>
</template>

<style scoped>
nav {
  flex: none;
  width: 200px;
  padding: 12px 8px;
  border-right: 1px solid var(--line);
  background: rgb(var(--v-theme-surface));
}

.group {
  padding: 4px 10px;
  font-weight: 600;
}

[aria-current='page'] {
  color: rgb(var(--v-theme-primary));
  font-weight: 600;
}
</style>
