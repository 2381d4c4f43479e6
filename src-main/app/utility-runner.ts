import { constants, setPriority } from 'node:os'
import { utilityProcess } from 'electron'
import { createLocalRunner, type Runner } from '../api/runners'

/** Only slightly below normal, or any busy process would starve a job. Windows has no finer priority class. */
const TASK_PRIORITY = process.platform === 'win32' ? constants.priority.PRIORITY_BELOW_NORMAL : 3

/** Runs tasks in utility processes, at a lower priority so that the window stays responsive. */
export function createUtilityRunner(): Runner {
  return createLocalRunner((script, directory) => {
    const child = utilityProcess.fork(script, [directory], {
      stdio: ['ignore', 'pipe', 'pipe'],
      serviceName: 'Crosslex task'
    })
    child.once('spawn', () => {
      try {
        if (child.pid) setPriority(child.pid, TASK_PRIORITY)
      } catch {
        // The process has already exited.
      }
    })
    return child
  })
}
