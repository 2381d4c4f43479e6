import path from 'node:path'
import type { Json } from '../../core/json'
import { readCorpusFacts } from '../../corpus/facts'
import { importStage } from '../../corpus/import-stage'
import type { CorpusSource, CorpusSpec } from '../../corpus/source'
import type { Job } from '../../pipeline/job'
import { createStep, type Step } from '../../pipeline/plan'
import type { Session, Watcher } from '../../pipeline/session'
import { getStoredCorpus } from '../../workspace/corpora'
import { type CorpusIdentity, saveCorpusVersion } from './corpus-versions'

export type CorpusFiles = CorpusSpec & {
  readonly name?: string
  /** True for intermediate files, whose path does not identify a corpus. */
  readonly isTemporary?: boolean
}

/** The user's files, or the id of a stored corpus. */
export type CorpusReference = CorpusFiles | number

export interface PlannedCorpus {
  readonly step: Step
  readonly name: string
  readonly origin: Json
  /** Absent for a corpus that was given by its id. */
  readonly identity?: CorpusIdentity
}

export async function planCorpus(session: Session, reference: CorpusReference): Promise<PlannedCorpus> {
  if (typeof reference === 'number') return planStoredCorpus(session, reference)
  const spec: CorpusSpec = { languages: reference.languages, sources: reference.sources }
  // Validated before the paths are resolved, so that messages show them as typed.
  const corpus = await readCorpusFacts(spec)
  const argument: CorpusSpec = { languages: corpus.languages, sources: spec.sources.map(resolveSourcePaths) }
  const step = await createStep(importStage, { settings: {}, corpus, argument, inputs: [] })
  const defaultName = deriveCorpusName(argument.sources[0])
  const name = reference.name ?? defaultName
  const sources = argument.sources.map(({ path, targetPath, pairsFile }) => ({ path, targetPath, pairsFile }))
  const location = reference.isTemporary ? {} : { sources }
  return { step, name, origin: argument, identity: { location, hasCustomName: name !== defaultName } }
}

function resolveSourcePaths(source: CorpusSource): CorpusSource {
  const resolvePath = (file?: string): string | undefined => file && path.resolve(file)
  return {
    ...source,
    path: path.resolve(source.path),
    targetPath: resolvePath(source.targetPath),
    pairsFile: resolvePath(source.pairsFile)
  }
}

async function planStoredCorpus({ workspace }: Session, id: number): Promise<PlannedCorpus> {
  const stored = await getStoredCorpus(workspace, id)
  const corpus = { languages: stored.languages, annotation: stored.annotation }
  const step = { stage: importStage, key: stored.hash, settings: {}, corpus, argument: null, inputs: [] }
  return { step, name: stored.name, origin: null }
}

/** `wiki/pairs.jsonl.gz` is named after its directory, since its stem is generic. */
export function deriveNameFromFile(file: string): string {
  const stem = path.basename(file).replace(/(?<=.)\.\w{2,7}(\.gz)?$/i, '')
  return /^(pairs|corpus|source)$/i.test(stem) ? path.basename(path.dirname(path.resolve(file))) || stem : stem
}

/** The sibling directories `es` and `en` are named after their parent. */
export function deriveCorpusName({ path: source, targetPath }: CorpusSource): string {
  const name = deriveNameFromFile(source)
  const parent = path.dirname(path.resolve(source))
  const areSiblings = targetPath !== undefined && path.dirname(path.resolve(targetPath)) === parent
  return (areSiblings && name.length <= 3 && path.basename(parent)) || name
}

/** Imports the corpus unless it is stored, makes it the latest version if it came from files, and returns its id. */
export async function ensureCorpusImported(job: Job, { step, name, origin, identity }: PlannedCorpus): Promise<number> {
  const { id } = await job.runStep(step)
  if (!identity) return id
  const note = await job.pipeline.workspace.transaction((connection) =>
    saveCorpusVersion(connection, { id, name, facts: step.corpus, origin }, identity)
  )
  if (note) job.reportNote(note)
  return id
}

export async function importCorpus(session: Session, files: CorpusFiles, watcher: Watcher): Promise<number> {
  const corpus = await planCorpus(session, files)
  return session.job(watcher, (job) => ensureCorpusImported(job, corpus))
}
