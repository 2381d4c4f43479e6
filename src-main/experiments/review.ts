import { InputError } from '../core/errors'
import type { Rows, Settings } from '../core/setting'
import { isAccepted, type TermPair } from '../glossary/decisions'
import { applyDecisionsToSeeds, listDecisions } from '../glossary/review'
import { fusion } from '../methods/fusion/fusion'
import { getMethodSettings } from '../methods/settings'
import type { Session, Watcher } from '../pipeline/session'
import { findRerunInput, listOriginalRuns, saveRerun } from '../workspace/decisions'
import { type AddedGold, addGoldSet } from './gold/add-gold'
import { PAIR_SETTING_NAMES } from './pairs/pair-settings'
import { extract, type ExtractedRun } from './runs/extract'

const NOTHING_ACCEPTED = 'No entry of this corpus is accepted yet. Accept some first.'

export async function createGoldFromDecisions(
  session: Session,
  { corpus, name = 'Reviewed terms' }: { readonly corpus: number; readonly name?: string },
  watcher: Watcher
): Promise<AddedGold> {
  const accepted = (await listDecisions(session, corpus)).filter(isAccepted)
  if (accepted.length === 0) throw new InputError(NOTHING_ACCEPTED)
  const pairs = accepted.map(({ source, target }): TermPair => [source, target])
  return addGoldSet(session, { corpus, gold: { name, pairs } }, watcher)
}

/** Runs fusion with the settings of `run`, the current pair decisions, and the review decisions applied to its seeds. */
export async function rerunWithDecisions(
  session: Session,
  { run }: { readonly run: number },
  watcher: Watcher
): Promise<ExtractedRun> {
  const stored = await findRerunInput(session.workspace, run)
  if (!stored) throw new InputError(`The workspace has no run ${run}.`)
  const runSettings = JSON.parse(stored.settings) as Settings
  const userSeeds = (JSON.parse(stored.userSeeds ?? 'null') ?? runSettings['seed-lexicon'] ?? []) as Rows
  const seeds = await applyDecisionsToSeeds(session, stored.corpus, run, userSeeds)
  if (seeds.length + userSeeds.length === 0 && stored.userSeeds === null) throw new InputError(NOTHING_ACCEPTED)

  const fusionSettings = Object.entries(runSettings).filter(
    ([name]) => name in getMethodSettings(fusion) && !PAIR_SETTING_NAMES.includes(name)
  )
  const settings = { ...Object.fromEntries(fusionSettings), 'seed-lexicon': seeds }
  const originalRuns = await listOriginalRuns(session.workspace)
  const [rerun] = await extract(session, { corpus: stored.corpus, methods: [fusion.name], settings }, watcher)
  // After a cache hit on a run that the user started, all of that run's seeds remain user seeds.
  if (!originalRuns.includes(rerun.run)) await saveRerun(session.workspace, rerun.run, userSeeds)
  return rerun
}
