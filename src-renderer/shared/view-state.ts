import { computed, ref, watch, type WritableComputedRef } from 'vue'
import type { ScreenName } from '../../src-main/app/contract'

/** The UI state of the open workspace, persisted in localStorage. */
const viewState = ref<Record<string, unknown>>({})
const screenHistory: ScreenName[] = []
let storageKey: string | undefined

watch(viewState, (state) => storageKey && localStorage.setItem(storageKey, JSON.stringify(state)), { deep: true })

export function restoreView(workspace: string | undefined, isNew: boolean): void {
  storageKey = workspace && `view:${workspace}`
  viewState.value = JSON.parse((!isNew && storageKey && localStorage.getItem(storageKey)) || '{}') as Record<
    string,
    unknown
  >
  screenHistory.length = 0
}

export function usePersistedState<Value>(key: string, initial: Value): WritableComputedRef<Value> {
  return computed({
    get: () => (viewState.value[key] as Value | undefined) ?? initial,
    set: (value) => (viewState.value[key] = value)
  })
}

/** The persisted value if it is in `options`, or else the first option. */
export function usePersistedChoice<Value>(
  key: string,
  options: () => readonly Value[]
): WritableComputedRef<Value | undefined> {
  const stored = usePersistedState<Value | undefined>(key, undefined)
  return computed({
    get: () => options().find((option) => option === stored.value) ?? options().at(0),
    set: (value) => (stored.value = value)
  })
}

export const screen = usePersistedState<ScreenName>('screen', 'corpora')

/** `state` is merged into the persisted state before navigating. */
export function navigateTo(next: ScreenName, state: Readonly<Record<string, unknown>> = {}): void {
  Object.assign(viewState.value, state)
  if (next !== screen.value) screenHistory.push(screen.value)
  screen.value = next
}

export function navigateBack(): void {
  screen.value = screenHistory.pop() ?? screen.value
}
