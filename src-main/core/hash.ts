import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { stringify } from 'safe-stable-stringify'
import { rethrowFileError } from './errors'
import type { Json } from './json'
import { openReadStream } from './read-stream'

/** Independent of the order of object keys. */
export function hashJson(value: Json): string {
  return createHash('sha256').update(stringify(value)).digest('hex').slice(0, 32)
}

export async function hashFile(file: string): Promise<string> {
  const hash = createHash('sha256')
  const stream = openReadStream(file).on('data', (chunk) => hash.update(chunk))
  await once(stream, 'close').catch(rethrowFileError(file))
  return hash.digest('hex').slice(0, 32)
}
