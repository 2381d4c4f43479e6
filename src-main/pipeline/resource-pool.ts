import { CancelledError } from '../core/errors'
import type { Resources } from './runner'

/** A consumer of resources. `cores` is the maximum for all its tasks together. */
export interface Client {
  readonly cores: number
  readonly signal: AbortSignal
}

interface Request {
  readonly client: Client
  /** The maximum number of cores that the task can use, and the memory that it requires. */
  readonly requested: Resources
  grant(cores: number): void
  reject(error: Error): void
}

/** Delays allocation, so that the first of several simultaneous requests does not get every core. */
const BATCH_WINDOW_MS = 5
const OVERSUBSCRIPTION = 2

const sumResource = (all: Resources[], kind: keyof Resources): number => all.reduce((sum, item) => sum + item[kind], 0)

/** Allocates cores and memory to tasks in FIFO order. */
export class ResourcePool {
  private waiting: Request[] = []
  private readonly allocations = new Set<Resources & { readonly client: Client }>()

  constructor(readonly capacity: Resources) {}

  /** Waits for an allocation, and holds it while `work` runs with the given thread count. */
  async use<Result>(client: Client, requested: Resources, work: (threads: number) => Promise<Result>): Promise<Result> {
    const allocation = { client, cores: 0, memory: requested.memory }
    const schedule = (): unknown => setTimeout(() => this.allocate(), BATCH_WINDOW_MS)
    client.signal.addEventListener('abort', schedule)
    try {
      await new Promise<void>((resolve, reject) => {
        const grant = (cores: number): void => {
          allocation.cores = cores
          this.allocations.add(allocation)
          resolve()
        }
        this.waiting.push({ client, requested, grant, reject })
        schedule()
      })
      // Oversubscription lets a long task use cores that shorter ones release. It is off under a user's core limit.
      const threadsPerCore = client.cores >= this.capacity.cores ? OVERSUBSCRIPTION : 1
      return await work(Math.min(requested.cores, threadsPerCore * allocation.cores))
    } finally {
      client.signal.removeEventListener('abort', schedule)
      this.allocations.delete(allocation)
      schedule()
    }
  }

  private allocate(): void {
    let remainingCount = this.waiting.length
    this.waiting = this.waiting.filter((request) => {
      const cores = this.computeCoreCount(request, remainingCount--)
      if (request.client.signal.aborted) request.reject(new CancelledError())
      else if (cores > 0) request.grant(cores)
      else return true
      return false
    })
  }

  private computeCoreCount({ client, requested }: Request, waitingCount: number): number {
    const allocations = [...this.allocations]
    if (allocations.length > 0 && sumResource(allocations, 'memory') + requested.memory > this.capacity.memory) return 0
    const clientAllocations = allocations.filter((allocation) => allocation.client === client)
    const clientCores = sumResource(clientAllocations, 'cores')
    const free = Math.min(this.capacity.cores - sumResource(allocations, 'cores'), client.cores - clientCores)
    // Every client gets at least one core, so that a short job is not starved by a long one.
    if (free <= 0) return clientCores === 0 ? 1 : 0
    return Math.min(requested.cores, Math.max(1, Math.floor(free / waitingCount)))
  }
}
