import { InputError } from '../core/errors'
import { createUnknownNameError } from '../core/unknown-name-error'
import type { Session } from '../pipeline/session'
import { listCorpusNames, listMatchingRuns } from '../workspace/lookup'

const MAX_LISTED_RUNS = 10

/**
 * A corpus by its id or name, or else the latest version of one by its name in an experiment. Without `reference`, the
 * workspace must hold exactly one corpus.
 */
export async function findCorpus({ workspace }: Session, reference: string | undefined): Promise<number> {
  const corpora = await listCorpusNames(workspace)
  const names = [...new Set(corpora.map(({ name }) => name))]
  const matches = corpora.filter(({ id, name, isLatest }) =>
    reference === undefined ? isLatest : [name, String(id)].includes(reference)
  )
  const ids = new Set(matches.map(({ id }) => id))
  if (ids.size === 1) return [...ids][0]
  if (corpora.length === 0) throw new InputError('The workspace has no corpus. Run an experiment in it first.')
  if (reference !== undefined && ids.size === 0) throw createUnknownNameError('corpus', reference, names)
  const choices = matches.map(({ id, name }) => `${name} (id ${id})`)
  throw new InputError(`Say which corpus, by its name or its id, with --corpus: ${choices.join(', ')}.`)
}

export interface RunQuery {
  readonly run?: string
  readonly corpus?: string
  readonly method?: string
}

/** The only finished run that matches. A run on an earlier corpus version matches only if `run` or `corpus` names it. */
export async function findRun(session: Session, { run, corpus, method }: RunQuery): Promise<number> {
  const corpusId = corpus === undefined ? null : await findCorpus(session, corpus)
  const found = await listMatchingRuns(session.workspace, corpusId, method ?? null, run ?? null)
  if (found.length === 1) return found[0].id
  const listed = found.slice(0, MAX_LISTED_RUNS).map((match) => `${match.id} (${match.method} on ${match.corpus})`)
  throw new InputError(
    (found.length === 0
      ? 'No finished run fits.'
      : `${found.length} runs fit, such as ${listed.join(', ')}. Name one with --run.`) +
      ' The query "FROM runs" of crosslex sql lists them all.'
  )
}
