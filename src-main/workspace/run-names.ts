import type { DuckDBConnection } from '@duckdb/node-api'
import { InputError } from '../core/errors'
import { METHODS } from '../methods/registry'
import { makeUniqueName } from './entities'
import { selectRows, type Workspace } from './workspace'

interface NamedRun {
  readonly id: number
  readonly method: string
  readonly name: string | null
  /** `name` without the fallbacks of `display_name`. */
  readonly storedName: string | null
  readonly isRenamed: boolean
  readonly isImported: boolean
  readonly experiments: readonly number[]
}

export function normaliseName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

/** The run `id`, and the other runs of its corpus. */
async function readCorpusRuns(
  connection: DuckDBConnection,
  id: number
): Promise<[run: NamedRun, otherRuns: NamedRun[]]> {
  const runs = await selectRows<NamedRun>(
    connection,
    `SELECT id, r.method, r.display_name AS name, s.name AS storedName, s.is_renamed IS TRUE AS isRenamed,
            is_imported(r.method) AS isImported,
            (SELECT coalesce(list(experiment), []) FROM store.experiment_runs WHERE run = id) AS experiments
     FROM runs r JOIN store.runs s USING (id)
     WHERE r.corpus = (SELECT corpus FROM store.runs WHERE id = $1) ORDER BY id <> $1, id`,
    [id]
  )
  return [runs[0], runs.slice(1)]
}

/** The names under which `otherRuns` are shown, except the title of the method that they share with `run`. */
function getUsedNames(run: NamedRun, otherRuns: readonly NamedRun[]): Set<string | undefined> {
  const titles = new Map(METHODS.filter(({ name }) => name !== run.method).map(({ name, title }) => [name, title]))
  return new Set(otherRuns.map(({ name, method }) => name ?? titles.get(method)))
}

async function writeName(connection: DuckDBConnection, id: number, name: string, isRenamed: boolean): Promise<void> {
  await connection.run('UPDATE store.runs SET name = $2, is_renamed = $3 WHERE id = $1', [id, name || null, isRenamed])
}

/** An empty `name` removes the rename. */
export async function renameRun(connection: DuckDBConnection, id: number, name: string): Promise<void> {
  const [run, otherRuns] = await readCorpusRuns(connection, id)
  if (name === '' && run.isImported) throw new InputError('The name is empty, and an imported run needs one. Type one.')
  if (getUsedNames(run, otherRuns).has(name))
    throw new InputError(`Another run is called "${name}". Choose another name.`)
  await writeName(connection, id, name, name !== '')
}

export interface ImportNaming {
  readonly name: string
  /** `name` applies only to a run that has none yet. */
  readonly isDefault?: boolean
  /** The experiment whose file gives `name`. Without it, the user gave `name`, which renames an existing run. */
  readonly experiment?: number
}

/** Gives the imported run `id` a name that is unique on its corpus. `notes` report each difference from `naming`. */
export function assignImportName(
  workspace: Workspace,
  id: number,
  { experiment, isDefault = false, ...naming }: ImportNaming
): Promise<{ name: string; notes: string[] }> {
  const requested = normaliseName(naming.name)
  return workspace.transaction(async (connection) => {
    const [run, otherRuns] = await readCorpusRuns(connection, id)
    const previous = run.storedName
    const isInOtherExperiment = ({ experiments }: NamedRun): boolean =>
      experiments.some((other) => other !== experiment)
    const isFixed = (other: NamedRun): boolean => other.isRenamed || isInOtherExperiment(other)
    if (previous !== null && (isDefault || (experiment !== undefined && isFixed(run))))
      return { name: run.name ?? previous, notes: [] }

    const usedNames = getUsedNames(run, otherRuns)
    const notes: string[] = []
    // An experiment's import keeps its name when its file changes, so the earlier run is numbered instead.
    const superseded = otherRuns.find((other) => other.name === requested && other.isImported && !isFixed(other))
    if (experiment !== undefined && superseded) {
      const numbered = makeUniqueName(requested, usedNames)
      await writeName(connection, superseded.id, numbered, false)
      usedNames.add(numbered).delete(requested)
      notes.push(`The earlier import "${requested}" (run ${superseded.id}) is now called "${numbered}".`)
    }
    const name = makeUniqueName(requested, usedNames)
    if (name !== requested) notes.push(`Another run is called "${requested}", so run ${id} is called "${name}".`)
    if (name === previous) return { name, notes }
    if (previous !== null)
      notes.push(`This output was imported before as "${previous}" (run ${id}). It is now called "${name}".`)
    await writeName(connection, id, name, previous !== null && experiment === undefined)
    return { name, notes }
  })
}
