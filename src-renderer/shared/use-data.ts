import { ref, type Ref, shallowRef, watch } from 'vue'
import type { QueryValue } from '../../src-main/api/queries'
import type { CallName, RequestOf, ResultOf } from '../../src-main/app/contract'
import { call, getErrorMessage, isCancelled } from './bridge'
import { showError } from './notices'

/** SQL with the type of its rows. */
export interface TypedQuery<Row> {
  readonly sql: string
  readonly row?: Row
}

export type Parameters = Readonly<Record<string, QueryValue | undefined>>

export interface AsyncState<Value> {
  /** Undefined until the first response, and while the request is undefined. */
  readonly data: Readonly<Ref<Value | undefined>>
  readonly error: Readonly<Ref<string | undefined>>
  readonly isLoading: Readonly<Ref<boolean>>
}

/** The number of foreground requests in flight. */
export const pendingCount = ref(0)
const revision = ref(0)

/** Reloads all active queries and calls. */
export function refreshAll(): void {
  revision.value++
}

/** Calls an operation that changes the workspace. */
export function runMutation<Name extends CallName>(name: Name, request: RequestOf<Name>): Promise<ResultOf<Name>> {
  return withBusyState(() => call(name, request).finally(refreshAll))
}

export function withBusyState<Result>(task: () => Promise<Result>): Promise<Result> {
  pendingCount.value++
  return task().finally(() => pendingCount.value--)
}

export function defineQuery<Row>(sql: string): TypedQuery<Row> {
  return { sql }
}

export async function fetchRows<Row>(
  { sql }: TypedQuery<Row>,
  values: Parameters = {},
  signal?: AbortSignal
): Promise<Row[]> {
  const parameters = values as Record<string, QueryValue>
  const { columns, rows, truncated } = await call('query', { sql, parameters }, { signal })
  if (truncated) showError(`Only the first ${rows.length.toLocaleString('en')} rows are shown. Narrow the list.`)
  return rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])) as Row)
}

/** Reloads whenever `request` changes, and aborts the superseded request. */
export function useAsyncState<Request, Value>(
  request: () => Request | undefined,
  load: (request: Request, signal: AbortSignal) => Promise<Value>,
  { inBackground = false }: { readonly inBackground?: boolean } = {}
): AsyncState<Value> {
  const [data, error, isLoading] = [shallowRef<Value>(), ref<string>(), ref(false)]
  const reload = async (_new: unknown, _old: unknown, onCleanup: (cleanup: () => void) => void): Promise<void> => {
    const controller = new AbortController()
    onCleanup(() => controller.abort())
    const payload = request()
    const settle = (value?: Value, message?: string): void => {
      if (!controller.signal.aborted) [data.value, error.value, isLoading.value] = [value, message, false]
    }
    if (payload === undefined) return settle()
    isLoading.value = true
    pendingCount.value += Number(!inBackground)
    try {
      settle(await load(payload, controller.signal))
    } catch (cause) {
      if (!isCancelled(cause)) settle(undefined, getErrorMessage(cause))
    } finally {
      pendingCount.value -= Number(!inBackground)
    }
  }
  watch([() => JSON.stringify(request()), revision], reload, { immediate: true })
  return { data, error, isLoading }
}

export function useCall<Name extends CallName>(
  name: Name,
  request: () => RequestOf<Name> | undefined
): AsyncState<ResultOf<Name>> {
  return useAsyncState(request, (payload, signal) => call(name, payload, { signal }))
}

/** The rows of `query`, which is not run while any parameter is undefined. */
export function useRows<Row>(
  query: TypedQuery<Row>,
  parameters: () => Parameters = () => ({})
): AsyncState<Row[]>['data'] {
  const getParameters = (): Parameters | undefined =>
    Object.values(parameters()).includes(undefined) ? undefined : parameters()
  const { data, error } = useAsyncState(getParameters, (values, signal) => fetchRows(query, values, signal))
  watch(error, (message) => message && showError(message))
  return data
}
