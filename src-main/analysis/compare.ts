import { InputError } from '../core/errors'
import { groupBy } from '../core/group-by'
import { hashJson } from '../core/hash'
import { truncateHash } from '../evaluate/signature'
import type { Session, Watcher } from '../pipeline/session'
import type { Signature, TableModel } from '../presentation/table'
import { findExperiment } from '../workspace/experiments'
import { countSeedWords } from '../workspace/seed-words'
import type { Workspace } from '../workspace/workspace'
import {
  describeErrorBars,
  describeRunNames,
  formatCaption,
  formatChoiceNote,
  formatStatisticsNotes,
  formatWordsNote
} from './caption'
import { describeAlignments, describeCuts, describeSeedLexicons } from './caveats'
import { chooseSetting } from './choose'
import {
  addGains,
  addIntervals,
  addTests,
  computeEstimate,
  findBaseline,
  getDefaultBaseline,
  markBest
} from './estimates'
import { DEFAULT_METRICS, type Metric, parseMetric } from './metrics'
import { filterWhere, pivotEstimates } from './pivot'
import type { CompareRequest } from './request'
import { Scores } from './scores'
import { findDifferingSettings, groupIntoSystems, listRunsInScope, type System } from './systems'

export type { Buckets, CompareRequest, Pivot, Scope } from './request'

/** Computes a pivot table of the metrics of the runs in scope. */
export async function compare(
  { workspace }: Session,
  request: CompareRequest,
  { signal }: Watcher
): Promise<TableModel> {
  const { where, choose, split = 'test', gains } = request
  const runs = await listRunsInScope(workspace, request)
  const dimensions = [...(request.rows ?? []), ...(request.columns ?? []), ...Object.keys(where ?? {})]
  const keepSeeds = dimensions.includes('seed') || dimensions.includes('run')
  const inScope = groupIntoSystems(runs, keepSeeds).map((system) => ({ system }))
  // Significance tests never span corpora or gold sets, so hidden ones need not be loaded.
  const loaded = filterWhere(inScope, where, ['corpus', 'gold']).map(({ system }) => system)

  const requestedMetrics = (request.metrics?.length ? request.metrics : DEFAULT_METRICS).map((name) =>
    parseMetric(name)
  )
  const metrics = groupBy(requestedMetrics, ({ title }) => [title]).map(([metric]) => metric)
  const criterion = choose?.metric ? parseMetric(choose.metric) : metrics[0]
  const scores = await Scores.load(workspace, runs, loaded, [...metrics, criterion], request)
  const { systems, chosen } = choose
    ? chooseSetting(loaded, scores, choose.setting, criterion)
    : { systems: loaded, chosen: [] }
  if (choose && split !== 'test')
    throw new InputError(
      'A setting that is chosen on the development folds is reported on the test folds. Drop "split".'
    )

  const estimates = groupBy(systems, ({ corpus, goldSet }) => [corpus, goldSet]).flatMap((group) =>
    scores
      .listBuckets(group[0].goldSet, split)
      .flatMap((bucket) =>
        group.flatMap((system) => metrics.map((metric) => computeEstimate(scores, system, bucket, metric, request)))
      )
  )
  const shown = filterWhere(estimates, where)
  const chosenSettings = choose ? [choose.setting] : []
  const baseline =
    request.baseline === undefined ? getDefaultBaseline(systems) : findBaseline(request.baseline, systems)
  const differing = findDifferingSettings(systems)
  if (request.significance !== false) await addTests(estimates, baseline, differing, signal)
  if (gains)
    addGains(estimates, gains === true ? [baseline] : gains.map((name) => findBaseline(name, systems)), differing)
  if (request.spread === 'interval') await addIntervals(shown, signal)
  markBest(shown)

  const shownSystems = [...new Set(shown.map(({ system }) => system))]
  const shownSettings = findDifferingSettings(shownSystems, chosenSettings)
  const pooled = shownSystems.map((system) => ({ ...system, corpus: '' }))
  const betweenCorpora = findDifferingSettings(pooled, [...chosenSettings, ...shownSettings])
  const pivoted = pivotEstimates(shown, request, shownSettings)
  const runIds = runs.map(({ run }) => run)
  const hasSeedLexicon = loaded.some(({ seedPairCount }) => seedPairCount > 0)
  const seedWordCounts = hasSeedLexicon ? await countSeedWords(workspace, runIds) : []
  const caveats = [
    ...describeSeedLexicons(shownSystems, loaded, scores, seedWordCounts, request),
    ...describeAlignments(shownSystems),
    ...describeCuts(shown)
  ]
  const shownChosen = chosen.filter((system) => shownSystems.includes(system))
  const notes = [
    formatWordsNote(shown, scores, request),
    ...caveats,
    choose ? formatChoiceNote(shownChosen, choose.setting, criterion.title) : '',
    ...formatStatisticsNotes(shown, estimates, request, baseline.title),
    betweenCorpora.length > 0 ? `Settings that differ between the corpora: ${betweenCorpora.join(', ')}.` : '',
    describeRunNames(shownSystems, [...pivoted.columns, ...pivoted.rows.map(({ headings }) => headings)].flat())
  ]
  return {
    ...pivoted,
    caption: request.caption ?? formatCaption(shown, request),
    notes: notes.filter(Boolean),
    caveats,
    errorBars: describeErrorBars(shown, request),
    name: request.name ?? (await deriveTableName(workspace, request, metrics)),
    signatures: listSignatures(shownSystems)
  }
}

/** Depends on the request alone, so a LaTeX label survives new runs, new results and renamed runs. */
async function deriveTableName(
  workspace: Workspace,
  request: CompareRequest,
  metrics: readonly Metric[]
): Promise<string> {
  const metricNames = metrics.map(({ name }) => name)
  // The app gives an experiment's id, and the command line its name.
  const experiment = request.experiment && (await findExperiment(workspace, request.experiment)).id
  const { runs, goldSets, rows, columns, where = {}, buckets, split, words, choose } = request
  const identity = [experiment, runs, goldSets, rows, columns, where, buckets, split, words, choose, metricNames]
  return `results-${truncateHash(hashJson(JSON.stringify(identity)))}`
}

export function listSignatures(systems: readonly System[]): Signature[] {
  return systems.flatMap(({ scored }) =>
    scored.map(({ run, goldSet, signature, goldHash }) => ({
      run,
      goldSet,
      text: `${signature}|gold:${truncateHash(goldHash)}`
    }))
  )
}
