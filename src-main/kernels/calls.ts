/** A kernel's function by name, and its arguments. Arrays are passed as their `byteOffset`. */
export type Call<Exports> = {
  [Name in keyof Exports]: Exports[Name] extends (...values: infer Values) => unknown ? [Name, ...Values] : never
}[keyof Exports]

export type AnyCall = readonly [name: string, ...values: number[]]

/** The `workerData` of a kernel's worker thread. */
export interface ThreadData {
  readonly module: WebAssembly.Module
  readonly memory: WebAssembly.Memory
  /** One shared cell, holding a ThreadState. */
  readonly state: Int32Array
}

export const ThreadState = { busy: 0, done: 1, failed: 2 } as const

export function instantiateModule(module: WebAssembly.Module, memory: WebAssembly.Memory): WebAssembly.Exports {
  return new WebAssembly.Instance(module, { env: { memory } }).exports
}

export function runCalls(exports: WebAssembly.Exports, calls: readonly AnyCall[]): void {
  for (const [name, ...values] of calls) (exports[name] as (...values: number[]) => unknown)(...values)
}
