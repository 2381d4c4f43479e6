import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import { InputError } from '../core/errors'
import { resolvePackagePath } from '../core/package-path'
import { type AnyCall, type Call, instantiateModule, runCalls, type ThreadData, ThreadState } from './calls'

const PAGE_BYTES = 1 << 16
const MAX_PAGES = 1 << 16
/** Two cache lines, to avoid false sharing. */
const ALIGNMENT = 128

interface ArrayType<View> {
  readonly BYTES_PER_ELEMENT: number
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View
}

interface Thread {
  readonly worker: Worker
  readonly state: Int32Array
}

/** A compiled file of kernels/assembly, with one memory that all its threads share. */
export class Kernel<Exports> {
  readonly exports: Exports
  /** The first page is reserved for the module's static data. */
  private usedBytes: number = PAGE_BYTES

  private constructor(
    module: WebAssembly.Module,
    private readonly memory: WebAssembly.Memory,
    private readonly workers: readonly Thread[]
  ) {
    this.exports = instantiateModule(module, memory) as Exports
  }

  /** `name` is that of `assembly/NAME.kernel.ts`. */
  static async load<Exports>(name: string, threads: number = 1): Promise<Kernel<Exports>> {
    const [module, memory] = [compileModule(name), createMemory()]
    const workers = await Promise.all(Array.from({ length: threads - 1 }, () => startThread(module, memory)))
    return new Kernel<Exports>(module, memory, workers)
  }

  /** A kernel with no worker thread. */
  static loadSync<Exports>(name: string): Kernel<Exports> {
    return new Kernel<Exports>(compileModule(name), createMemory(), [])
  }

  get threads(): number {
    return this.workers.length + 1
  }

  /** Zeroed, unless temporary arrays were there. The memory is shared, so growing it leaves earlier arrays valid. */
  allocate<View>(type: ArrayType<View>, length: number): View {
    const start = this.usedBytes
    this.usedBytes += Math.ceil((length * type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT
    const pageCount = Math.ceil(this.usedBytes / PAGE_BYTES)
    if (pageCount >= MAX_PAGES) {
      throw new InputError(
        'This step needs over 4 GB, the most that it can use. Raise min-count, or use fewer topics or pairs.'
      )
    }
    this.memory.grow(Math.max(0, pageCount - this.memory.buffer.byteLength / PAGE_BYTES))
    return new type(this.memory.buffer, start, length)
  }

  /** Frees the arrays that `operation` allocates. */
  withTemporaryArrays<Result>(operation: () => Result): Result {
    const start = this.usedBytes
    const result = operation()
    this.usedBytes = start
    return result
  }

  copy<View extends { set(values: ArrayLike<number>): void }>(type: ArrayType<View>, values: ArrayLike<number>): View {
    const view = this.allocate(type, values.length)
    view.set(values)
    return view
  }

  /** Runs list `i` on thread `i % threads`, and returns when all have finished. */
  runParallel(lists: readonly (readonly Call<Exports>[])[]): void {
    const getCalls = (thread: number): AnyCall[] =>
      (lists as unknown as AnyCall[][]).filter((_, index) => index % this.threads === thread).flat()
    this.workers.forEach(({ worker, state }, index) => {
      Atomics.store(state, 0, ThreadState.busy)
      worker.postMessage(getCalls(index + 1))
    })
    runCalls(this.exports as WebAssembly.Exports, getCalls(0))
    for (const { state } of this.workers) {
      // A late notify from the previous call can cause a spurious wake-up.
      while (Atomics.load(state, 0) === ThreadState.busy) Atomics.wait(state, 0, ThreadState.busy)
      if (Atomics.load(state, 0) === ThreadState.failed) throw new Error('A kernel failed on one of its threads.')
    }
  }
}

function compileModule(name: string): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(resolvePackagePath('out', 'kernels', `${name}.wasm`)))
}

function createMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true })
}

async function startThread(module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<Thread> {
  const workerData: ThreadData = { module, memory, state: new Int32Array(new SharedArrayBuffer(4)) }
  const worker = new Worker(resolvePackagePath('out', 'main', 'kernel-thread.js'), { workerData, execArgv: [] })
  await once(worker, 'message')
  worker.unref()
  return { worker, state: workerData.state }
}
