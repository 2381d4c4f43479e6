import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** With fewer bytes in typed arrays, a collection is not worth its time. */
const MIN_BUFFER_BYTES = 400e6

let runCollector: (() => void) | undefined

/** V8 frees dead typed arrays late, which can double the peak memory of a stage that allocates many large ones. */
export function collectGarbage(): void {
  if (process.memoryUsage().external < MIN_BUFFER_BYTES) return
  if (!runCollector) {
    setFlagsFromString('--expose-gc')
    runCollector = runInNewContext('gc') as () => void
  }
  runCollector()
}
