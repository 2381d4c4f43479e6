<script setup lang="ts">
import type { EntitySelection } from '../../src-main/api/entities'
import FormDialog from '../shared/FormDialog.vue'
import { runMutation, useCall } from '../shared/use-data'

const props = defineProps<{ selection: EntitySelection }>()
const { data: plan, error } = useCall('planDeletion', () => props.selection)
</script>

<template>
  <FormDialog
    :title="`Delete ${plan?.subject ?? ''}?`"
    action="Delete"
    danger
    :disabled="!plan"
    :submit="() => runMutation('deleteEntities', selection)"
  >
    <v-alert v-if="error" type="error">{{ error }}</v-alert>
    <template v-if="plan?.dependants.length">
      <p>This also deletes:</p>
      <ul class="pl-5">
        <li v-for="line in plan.dependants" :key="line">{{ line }}</li>
      </ul>
    </template>
    <p v-else-if="plan">Nothing else depends on it.</p>
    <p class="muted">It cannot be undone. Your own files are not touched.</p>
  </FormDialog>
</template>
