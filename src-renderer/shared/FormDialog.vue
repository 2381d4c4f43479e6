<script setup lang="ts">
import { onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { getErrorMessage, isCancelled } from './bridge'

/** A dialog that is open while it is mounted. If `submit` throws, it stays open and shows the error. */
const props = withDefaults(
  defineProps<{
    title: string
    action?: string
    width?: number
    disabled?: boolean
    danger?: boolean
    submit?: () => unknown
  }>(),
  { width: 480 }
)
const emit = defineEmits<{ close: [] }>()
const error = ref<string>()
const isBusy = ref(false)
const form = useTemplateRef('form')
const previousFocus = document.activeElement as HTMLElement | null

// Vuetify's `autofocus` is delayed by 50 ms, during which keystrokes would reach the screen behind the dialog.
watch(
  form,
  (element) => {
    const input = element?.querySelector<HTMLInputElement>('.autofocus input')
    input?.focus()
    input?.select()
  },
  { flush: 'post' }
)
onUnmounted(() => previousFocus?.focus())

async function submitForm(): Promise<void> {
  if (props.disabled || isBusy.value) return
  ;[isBusy.value, error.value] = [true, undefined]
  try {
    if ((await props.submit?.()) !== false) emit('close')
  } catch (cause) {
    if (!isCancelled(cause)) error.value = getErrorMessage(cause)
  } finally {
    isBusy.value = false
  }
}
</script>

<template>
  <v-dialog :model-value="true" :width :aria-label="title" :transition="false" @update:model-value="emit('close')">
    <v-card rounded="lg">
      <form ref="form" class="column ga-0" @submit.prevent="submitForm">
        <h2 class="px-6 pt-5 pb-2">{{ title }}</h2>
        <div class="no-shrink column scrollable px-6 py-3">
          <slot />
          <v-alert v-if="error" type="error">{{ error }}</v-alert>
        </div>
        <div class="row px-6 pt-2 pb-4 ga-2">
          <slot name="extra" />
          <span class="fill" />
          <v-btn variant="text" @click="emit('close')">{{ action ? 'Cancel' : 'Close' }}</v-btn>
          <v-btn v-if="action" type="submit" :color="danger ? 'error' : 'primary'" :disabled="disabled || isBusy">{{
            action
          }}</v-btn>
        </div>
      </form>
    </v-card>
  </v-dialog>
</template>

<style scoped>
h2 {
  font-size: 17px;
}
</style>
