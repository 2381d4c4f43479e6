import { alignmentSettings } from '../../alignment/settings'
import { alignmentStage } from '../../alignment/alignment-stage'
import { resolveSettings } from '../../core/resolve-settings'
import type { Job } from '../../pipeline/job'
import type { Step } from '../../pipeline/plan'
import { ReusingPlanner } from '../../pipeline/reusing-planner'
import type { Session, Watcher } from '../../pipeline/session'
import { getStoredCorpus } from '../../workspace/corpora'
import { type DocumentPartners, readDocumentPartners } from '../../workspace/document-pairs'
import { planCorpus } from '../corpora/corpora'
import { resolveVocabularySpec, type VocabularySpec } from '../corpora/vocabulary'
import { readPairSettings } from './pair-settings'

/** Runs the automatic alignment of the stored `corpus` on `vocabulary`, with its pair decisions. Returns its id. */
export async function runAlignment(job: Job, corpus: number, step: Step, vocabulary: VocabularySpec): Promise<number> {
  const { workspace } = job.pipeline
  const { lineage } = await getStoredCorpus(workspace, corpus)
  const decisions = await workspace.withConnection((connection) => readPairSettings(connection, lineage))
  const settings = { ...vocabulary.settings, ...resolveSettings(alignmentSettings, decisions, step.corpus) }
  const planner = new ReusingPlanner(step, settings, new Map(vocabulary.stageKeys))
  return (await job.runStep(await planner.planStep(alignmentStage))).id
}

/** Aligns `corpus` on its latest vocabulary, unless that alignment is stored. Returns the alignment's id. */
export async function alignCorpus(
  session: Session,
  { corpus }: { readonly corpus: number },
  watcher: Watcher
): Promise<number> {
  const { step } = await planCorpus(session, corpus)
  const vocabulary = await resolveVocabularySpec(session.workspace, step)
  return session.job(watcher, (job) => runAlignment(job, corpus, step, vocabulary))
}

/** The pairs of `corpus` after `alignCorpus`, and then its unpaired documents. */
export async function listDocumentPairs(
  session: Session,
  request: { readonly corpus: number },
  watcher: Watcher
): Promise<DocumentPartners[]> {
  await alignCorpus(session, request, watcher)
  return readDocumentPartners(session.workspace, request.corpus)
}
