// The entry point of a task, `node task.js DIRECTORY`, as a child process, a utility process or a cluster job.
import type { EventEmitter } from 'node:events'
import { getErrorMessage, InputError } from '../core/errors'
import { executeTask } from './execute-task'
import { createProgressWriter, IDLE_LINE, writeLine } from './progress-lines'
import { STAGES } from './stage-registry'
import { readTaskSpec, type TaskResult, writeResult } from './task-directory'

/** Process start-up costs more than a small task, so a process whose peak RSS is below this is reused. */
const MAX_REUSABLE_BYTES = 400e6

const { parentPort } = process as { parentPort?: EventEmitter }

function getPeakMemory(): number {
  return process.resourceUsage().maxRSS * 1024
}

async function runStage(directory: string): Promise<TaskResult> {
  try {
    const started = performance.now()
    const spec = await readTaskSpec(directory)
    const stage = STAGES.get(spec.stage)
    if (!stage) throw new Error(`This Crosslex has no stage named ${spec.stage}.`)
    const report = await executeTask(stage, directory, spec, createProgressWriter())
    return { report, seconds: (performance.now() - started) / 1000, peakMemory: getPeakMemory() }
  } catch (error) {
    const detail = process.env.CROSSLEX_DEBUG && error instanceof Error ? error.stack : undefined
    return { error: detail ?? getErrorMessage(error), badInput: error instanceof InputError }
  }
}

async function handleTask(directory: string): Promise<void> {
  const result = await runStage(directory)
  await writeResult(directory, result)
  const isReusable = (process.connected || parentPort) && 'report' in result && getPeakMemory() < MAX_REUSABLE_BYTES
  if (!isReusable || !writeLine(`\n${IDLE_LINE}`)) process.exit(0)
}

process.on('message', (directory: string) => void handleTask(directory))
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
parentPort?.on('message', ({ data }: { data: string }) => void handleTask(data))
await handleTask(process.argv[2])
