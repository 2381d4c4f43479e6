// The entry point of a kernel's worker thread.
import { parentPort, workerData } from 'node:worker_threads'
import { type AnyCall, instantiateModule, runCalls, type ThreadData, ThreadState } from './calls'

const { module, memory, state } = workerData as ThreadData
const exports = instantiateModule(module, memory)

parentPort?.on('message', (calls: AnyCall[]) => {
  try {
    runCalls(exports, calls)
    Atomics.store(state, 0, ThreadState.done)
  } catch {
    Atomics.store(state, 0, ThreadState.failed)
  }
  Atomics.notify(state, 0)
})
parentPort?.postMessage('ready')
