import { createHash } from 'node:crypto'
import { open } from 'node:fs/promises'
import path from 'node:path'
import { writeFileAtomically } from '../../../io/atomic-write'

/** Training progress, saved with the sampler's state. */
export interface TrainingLog {
  sweeps: number
  seconds: number
  trace: [sweep: number, logLikelihood: number][]
}

const FILE_NAME = 'checkpoint'
const DIGEST_BYTES = 20
/** A single read or write must be under 2 GB. */
const CHUNK_BYTES = 1 << 28

function splitIntoChunks(state: readonly Uint8Array[]): Uint8Array[] {
  return state.flatMap((bytes) =>
    Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
      bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES)
    )
  )
}

function computeDigest(chunks: readonly Uint8Array[]): Buffer {
  return chunks.reduce((hash, chunk) => hash.update(chunk), createHash('sha1')).digest()
}

/** The file holds a digest, the state, and the log as JSON. */
export function saveCheckpoint(directory: string, state: readonly Uint8Array[], log: TrainingLog): Promise<void> {
  const chunks = [...splitIntoChunks(state), Buffer.from(JSON.stringify(log))]
  return writeFileAtomically(path.join(directory, FILE_NAME), [computeDigest(chunks), ...chunks])
}

/** Fills `state` from the checkpoint in `directory`. After `'corrupt'` the state is unusable. */
export async function loadCheckpoint(
  directory: string,
  state: readonly Uint8Array[]
): Promise<TrainingLog | 'none' | 'corrupt'> {
  const file = await open(path.join(directory, FILE_NAME)).catch(() => undefined)
  if (!file) return 'none'
  try {
    const digest = Buffer.alloc(DIGEST_BYTES)
    const chunks = splitIntoChunks(state)
    for (const chunk of [digest, ...chunks]) await file.read(chunk, 0, chunk.length)
    const log = await file.readFile()
    return digest.equals(computeDigest([...chunks, log])) ? (JSON.parse(log.toString()) as TrainingLog) : 'corrupt'
  } finally {
    await file.close()
  }
}
