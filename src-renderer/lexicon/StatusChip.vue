<script setup lang="ts">
import { toSentenceCase } from '../shared/format'

defineProps<{ status: string | null }>()
</script>

<template>
  <v-chip v-if="status" :color="status === 'rejected' ? 'error' : 'success'">{{ toSentenceCase(status) }}</v-chip>
</template>
