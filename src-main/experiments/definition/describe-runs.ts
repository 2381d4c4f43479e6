import { InputError } from '../../core/errors'
import { groupBy } from '../../core/group-by'
import { resolveSettings } from '../../core/resolve-settings'
import type { Declarations, Settings, SettingValue } from '../../core/setting'
import type { ImportArgument } from '../../methods/imported/reader'
import { getMethod } from '../../methods/registry'
import { getMethodSettings } from '../../methods/settings'
import { type FinishedRun, listFinishedRuns } from '../../workspace/runs'
import type { Workspace } from '../../workspace/workspace'
import { VOCABULARY_SETTINGS } from '../corpora/vocabulary'
import type { ExperimentSpec, ImportSpec, MethodEntry } from './spec'

/** The settings of `run` that differ from the defaults implied by `inherited` and by the preceding ones. */
function findOverrides(run: FinishedRun, declared: Declarations, inherited: Settings = {}): Settings {
  const settings = JSON.parse(run.settings) as Settings
  const overrides: Record<string, SettingValue> = {}
  for (const name of Object.keys(declared).filter((key) => key in settings)) {
    const implied = resolveSettings(declared, { ...inherited, ...overrides }, run)[name]
    if (JSON.stringify(implied) !== JSON.stringify(settings[name])) overrides[name] = settings[name]
  }
  return overrides
}

function omitIfEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined
}

function toImportSpec({ name, method, settings, importReport }: FinishedRun): ImportSpec {
  const { files, encoding, columns, header } = JSON.parse(importReport ?? '') as ImportArgument
  const { retrieval } = JSON.parse(settings) as Pick<ImportSpec, 'retrieval'>
  const source = retrieval ? { vectors: [files[0], files[1]] as const, retrieval } : { ranking: files[0] }
  return { name: name ?? method, encoding, columns, header, ...source }
}

/** A spec that reproduces every finished run of the workspace. */
export async function describeRuns(workspace: Workspace): Promise<ExperimentSpec> {
  const runs = await listFinishedRuns(workspace)
  if (runs.length === 0) throw new InputError('The workspace has no finished run to describe.')
  const corpora = groupBy(runs, ({ corpus }) => [corpus]).map((group) => {
    const [{ corpusName: name, corpus: id, goldSets: gold }] = group
    const imports = group.filter(({ importReport }) => importReport !== null).map(toImportSpec)
    // Gold samples and imports use the vocabulary of the corpus's latest run.
    const settings = findOverrides(group[group.length - 1], VOCABULARY_SETTINGS)
    return { name, id, settings: omitIfEmpty(settings), gold, imports: omitIfEmpty(imports) }
  })
  const builtInRuns = runs
    .filter(({ importReport }) => importReport === null)
    .map((run) => {
      const shared = corpora.find(({ id }) => id === run.corpus)?.settings
      return { ...run, overrides: findOverrides(run, getMethodSettings(getMethod(run.method)), shared) }
    })
  const methods = groupBy(builtInRuns, ({ method, overrides }) => [method, overrides]).map((group): MethodEntry => {
    const names = [...new Set(group.map(({ corpusName }) => corpusName))]
    const [{ method, overrides }] = group
    return { method, settings: omitIfEmpty(overrides), corpora: names.length < corpora.length ? names : undefined }
  })
  return { name: 'all-runs', corpora, methods }
}
