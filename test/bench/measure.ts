import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'

export interface Measurement {
  seconds: number
  /** Peak resident memory of the process tree, with mapped program files counted once. */
  bytes: number
  stdout: string
  stderr: string
}

const SAMPLE_INTERVAL_MS = 250

/** From the kernel's counters, since walking the page tables would slow a large process. */
function readResidentBytes(pid: number): { anonymous: number; mapped: number } {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8')
    const readBytes = (name: string) => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)?.[1] ?? 0) * 1024
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean)
    const childMemory = children.map((child) => readResidentBytes(Number(child)))
    return {
      anonymous: childMemory.reduce(
        (sum, { anonymous }) => sum + anonymous,
        readBytes('RssAnon') + readBytes('RssShmem')
      ),
      mapped: Math.max(readBytes('RssFile'), ...childMemory.map(({ mapped }) => mapped))
    }
  } catch {
    return { anonymous: 0, mapped: 0 }
  }
}

/** Measures the wall-clock time and peak memory of `program`. Requires Linux. */
export function measureProcess(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv = process.env
): Promise<Measurement> {
  const startTime = performance.now()
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
  const result = { bytes: 0, stdout: '', stderr: '' }
  const timer = setInterval(() => {
    const { anonymous, mapped } = readResidentBytes(child.pid!)
    result.bytes = Math.max(result.bytes, anonymous + mapped)
  }, SAMPLE_INTERVAL_MS)
  child.stdout.on('data', (text) => (result.stdout += text))
  child.stderr.on('data', (text) => (result.stderr += text))
  return new Promise<Measurement>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      if (code === 0) resolve({ ...result, seconds: (performance.now() - startTime) / 1000 })
      else reject(new Error(`${program} ${args.join(' ')}\n${result.stderr.slice(-2000)}`))
    })
  }).finally(() => clearInterval(timer))
}

export const measureCrosslex = (...args: string[]) => measureProcess(process.execPath, ['out/main/cli.js', ...args])

export const describeHardware = () => `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`
export const formatMegabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`

/** Also returns the CPU time of the process tree, as printed by the shell's `times`. */
export async function measureCpu(command: string[], env?: NodeJS.ProcessEnv) {
  const measurement = await measureProcess('sh', ['-c', '"$@" && times', 'sh', ...command], env)
  const times = [...measurement.stdout.matchAll(/(\d+)m([\d.]+)s/g)]
  return { ...measurement, cpuSeconds: times.reduce((sum, [, minutes, seconds]) => sum + 60 * +minutes + +seconds, 0) }
}
