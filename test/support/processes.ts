import { readdirSync, readFileSync } from 'node:fs'

/** The ids of the task processes that work for a workspace. It needs Linux. */
export function listTaskProcesses(workspace: string) {
  const readCommandLine = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8')
    } catch {
      return ''
    }
  }
  return readdirSync('/proc')
    .filter((pid) => /^\d+$/.test(pid) && readCommandLine(pid).includes(`task.js\0${workspace}.tasks/`))
    .map(Number)
}
