import { fork } from 'node:child_process'
import { availableParallelism, totalmem } from 'node:os'
import { resolvePackagePath } from '../core/package-path'
import { LocalProcess, type TaskProcess } from './local-process'
import type { Runner, TaskLaunch } from './runner'

type StartProcess = (script: string, directory: string) => TaskProcess

export const TASK_SCRIPT = resolvePackagePath('out', 'main', 'task.js')

/** The fraction of total memory that tasks may use. */
const MEMORY_FRACTION = 0.8
const IDLE_TIMEOUT_MS = 3000

export const startChildProcess: StartProcess = (script, directory) => {
  const child = fork(script, [directory], { execArgv: [], stdio: ['ignore', 'pipe', 'pipe', 'ipc'] })
  // `send` fails only if the process has just exited, which its exit event reports.
  return Object.assign(child, { postMessage: (next: string) => child.send(next, () => undefined) })
}

/** Runs tasks on this machine. */
export function createLocalRunner(start: StartProcess): Runner {
  const idle = new Map<LocalProcess, NodeJS.Timeout>()

  async function run(launch: TaskLaunch): Promise<string> {
    const idleWorker = [...idle.keys()].findLast(({ isAlive }) => isAlive)
    if (idleWorker) removeFromIdle(idleWorker).sendTask(launch.directory)
    const worker = idleWorker ?? new LocalProcess(start(TASK_SCRIPT, launch.directory))
    const exitMessage = await worker.waitForTask(launch)
    const stop = (): unknown => removeFromIdle(worker).stop()
    if (worker.isAlive) idle.set(worker, setTimeout(stop, IDLE_TIMEOUT_MS))
    return exitMessage
  }

  function removeFromIdle(idleWorker: LocalProcess): LocalProcess {
    clearTimeout(idle.get(idleWorker))
    idle.delete(idleWorker)
    return idleWorker
  }

  const memory = MEMORY_FRACTION * Math.min(totalmem(), process.constrainedMemory() || Infinity)
  const capacity = { cores: availableParallelism(), memory }
  const close = (): Promise<unknown> => Promise.all([...idle.keys()].map((worker) => removeFromIdle(worker).stop()))
  return { capacity, largestTask: capacity, run, close }
}
