import path from 'node:path'
import type { CorpusSpec } from '../../corpus/source'
import { writeFileAtomically } from '../../io/atomic-write'
import { readText } from '../../io/text-file'
import type { Session } from '../../pipeline/session'
import { findStoredCorpus } from '../../workspace/corpora'
import { listExperiments } from '../../workspace/experiments'
import { findGoldSet } from '../../workspace/gold-sets'
import type { Workspace } from '../../workspace/workspace'
import { checkOutput, listWorkspaceInputs } from '../check-output'
import { resolveSpec } from '../experiment'
import { readPairSettings } from '../pairs/pair-settings'
import { describeRuns } from './describe-runs'
import { mapPaths } from './paths'
import { getPresetPath } from './read-file'
import { toSourceSpec } from './source-spec'
import { type CorpusEntry, type ExperimentSpec, type GoldSpec, toGoldSpec } from './spec'

export interface ExperimentFileRequest {
  /** By default the workspace's only experiment or, if it has none or several, all its runs. */
  readonly experiment?: number | string
  /** The output file. Paths inside its directory are written as relative paths. */
  readonly file?: string
}

/** A gold set with no source file, such as a reviewed lexicon, is inlined as `pairs`. */
async function toPortableGold(workspace: Workspace, gold: string | number | GoldSpec): Promise<string | GoldSpec> {
  const { id, ...overrides } = toGoldSpec(gold)
  const stored = id === undefined ? undefined : await findGoldSet(workspace, id)
  if (!stored) return typeof gold === 'string' ? gold : toGoldSpec(gold)
  const origin = (JSON.parse(stored.origin) ?? {}) as GoldSpec
  const { folds, development, seed } = origin
  const source = (origin.path ?? origin.titles) ? origin : { folds, development, seed, pairs: stored.pairs }
  return { ...source, name: stored.name, ...overrides }
}

/** A merged corpus has the sources of its parts, if all of them still exist. */
async function readCorpusSources(workspace: Workspace, corpus: number | string): Promise<Partial<CorpusSpec>> {
  const stored = await findStoredCorpus(workspace, typeof corpus === 'number' ? 'id' : 'name', corpus)
  const origin = (JSON.parse(stored?.origin ?? 'null') ?? {}) as Partial<CorpusSpec> & { merged?: string[] }
  if (!origin.merged) return origin
  const parts = await Promise.all(
    origin.merged.filter((name) => name !== corpus).map((name) => readCorpusSources(workspace, name))
  )
  const isComplete = parts.length === origin.merged.length && parts.every(({ sources }) => sources)
  return isComplete ? { languages: parts[0].languages, sources: parts.flatMap(({ sources = [] }) => sources) } : {}
}

/** Ids are not valid in another workspace, so they are replaced by the source files. */
async function toPortableCorpus(workspace: Workspace, entry: CorpusEntry): Promise<CorpusEntry> {
  const gold = entry.gold && (await Promise.all(entry.gold.map((item) => toPortableGold(workspace, item))))
  const { sources, languages } = await readCorpusSources(workspace, entry.id ?? -1)
  if (!sources?.length || !languages) return { ...entry, gold }
  const [first, ...merge] = sources.map(toSourceSpec)
  const files = { ...first, merge: merge.length > 0 ? merge : undefined, from: languages[0], to: languages[1] }
  return { name: entry.name, ...files, ...entry, id: undefined, gold }
}

/** Pair decisions stay in this workspace, so they become settings of `entry`, except where `spec` sets the list. */
async function addPairSettings(workspace: Workspace, spec: ExperimentSpec, entry: CorpusEntry): Promise<CorpusEntry> {
  const stored = await findStoredCorpus(workspace, entry.id === undefined ? 'name' : 'id', entry.id ?? entry.name ?? '')
  const decisions =
    stored && (await workspace.withConnection((connection) => readPairSettings(connection, stored.lineage)))
  const added = Object.entries(decisions ?? {}).filter(([name]) => spec.settings?.[name] === undefined)
  return added.length === 0 ? entry : { ...entry, settings: { ...Object.fromEntries(added), ...entry.settings } }
}

/** The YAML text of an experiment in the workspace. */
export async function exportExperimentFile(
  session: Session,
  { experiment, file }: ExperimentFileRequest
): Promise<string> {
  const { workspace } = session
  const experiments = await listExperiments(workspace)
  const selected = experiment ?? (experiments.length === 1 ? experiments[0].id : undefined)
  const stored = selected === undefined ? await describeRuns(workspace) : await resolveSpec(session, selected)
  // The settings of described runs already hold the decisions that each of them used.
  const entries =
    selected === undefined
      ? stored.corpora
      : await Promise.all(stored.corpora.map((entry) => addPairSettings(workspace, stored, entry)))
  const corpora = await Promise.all(entries.map((entry) => toPortableCorpus(workspace, entry)))
  const spec: ExperimentSpec = { ...stored, corpora }
  const relativisePath = (input: string): string => {
    const relative = file === undefined ? '..' : path.relative(path.dirname(file), input)
    return relative.startsWith('..') ? input : relative || '.'
  }

  const { Document, isScalar, visit } = await import('yaml')
  const document = new Document(mapPaths(spec, relativisePath), { aliasDuplicateObjects: false })
  visit(document, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) })
  const text = document.toString({ lineWidth: 120, flowCollectionPadding: false })
  if (file !== undefined) {
    await checkOutput(file, await listWorkspaceInputs(workspace))
    await writeFileAtomically(file, text)
  }
  return text
}

/** The YAML text of a preset, for the user to edit. */
export async function readPresetText(name: string): Promise<string> {
  return (await readText(getPresetPath(name))).replace(/^# yaml-language-server.*\n/, '')
}
