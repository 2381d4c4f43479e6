import { shallowRef } from 'vue'
import { getErrorMessage, isCancelled } from './bridge'

export const notice = shallowRef<{ readonly text: string; readonly isError: boolean }>()

export function showNotice(text: string): void {
  notice.value = { text, isError: false }
}

export function showError(error: unknown): void {
  if (!isCancelled(error)) notice.value = { text: getErrorMessage(error), isError: true }
}
