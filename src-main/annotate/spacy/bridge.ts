import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { pipeline, Readable } from 'node:stream'
import { InputError } from '../../core/errors'
import { BRIDGE_SCRIPT } from './python'

/** Tasks already run in parallel, so each Python process is limited to one thread. */
const THREAD_ENV = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1', BLIS_NUM_THREADS: '1' }

/** Streams the JSON of each text's `Sentence[]`. */
export async function* parseTexts(python: string, model: string, texts: readonly string[]): AsyncGenerator<string> {
  const env = { ...process.env, ...THREAD_ENV }
  const child = spawn(python, [BRIDGE_SCRIPT, 'annotate', model], { env, windowsHide: true })
  let log = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => (log = (log + text).slice(-2000)))
  const exited = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(error.message))
    child.on('close', (code, signal) => resolve(signal ? `ended by ${signal}` : `exit code ${code}`))
  })
  // A broken pipe yields too few results, which is reported below.
  pipeline(Readable.from(texts.map((text) => `${JSON.stringify(text)}\n`)), child.stdin, () => undefined)
  try {
    let resultCount = 0
    for await (const line of createInterface({ input: child.stdout })) {
      resultCount++
      yield line
    }
    const exitReason = await exited
    if (resultCount === texts.length) return
    const lastLogLine = log.trim().split('\n').at(-1)
    throw new InputError(
      `spaCy stopped while running ${model} (${exitReason}). ${lastLogLine}\nCheck that memory suffices and that ` +
        `"${python} -m spacy validate" passes, then run again: finished parts are kept in a workspace.`
    )
  } finally {
    child.kill()
  }
}
