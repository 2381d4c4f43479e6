// An experiment is resumed from its stored spec, so the spec must follow each addition, rename and deletion.
import type { DuckDBConnection } from '@duckdb/node-api'
import { makeUniqueName } from '../../workspace/entities'
import {
  type EntryKey,
  listEntries,
  listGoldMembers,
  listMembers,
  type MemberTable,
  renameEntry,
  renameGoldMembers,
  saveMembers
} from '../../workspace/experiment-members'
import { updateSpec } from '../../workspace/experiments'
import type { Workspace } from '../../workspace/workspace'
import { type CorpusEntry, type ExperimentSpec, type GoldSpec, toGoldSpec, toMethodEntry } from '../definition/spec'

/** Members that are added later sort after those of the experiment's grid. */
const APPENDED_POSITION = 1_000_000

/** Replaces the entry `key` by the zero or one entries that `update` returns, also in the methods' `corpora`. */
function updateEntry(
  connection: DuckDBConnection,
  key: EntryKey,
  update: (entry: CorpusEntry) => CorpusEntry[]
): Promise<void> {
  return updateSpec<ExperimentSpec>(connection, key.experiment, (spec) => {
    const updated = spec.corpora.map((entry) => (entry.name === key.corpusName ? update(entry) : [entry]))
    const newNames = new Map(spec.corpora.map(({ name }, i) => [name, updated[i].flatMap((entry) => entry.name ?? [])]))
    const methods = spec.methods.map((method) => {
      const entry = toMethodEntry(method)
      return entry.corpora ? { ...entry, corpora: entry.corpora.flatMap((name) => newNames.get(name) ?? []) } : method
    })
    return { ...spec, corpora: updated.flat(), methods }
  })
}

/** Adds the gold set or run `added` to each entry of `keys`. `update` gets the label that is unique in that entry. */
export async function extendExperiments(
  workspace: Workspace,
  keys: readonly EntryKey[],
  table: MemberTable,
  added: { readonly id: number; readonly name: string },
  update: (entry: CorpusEntry, label: string) => CorpusEntry
): Promise<void> {
  for (const key of keys) {
    const members = await listMembers(workspace, table, key)
    if (members.some(({ id }) => id === added.id)) continue
    const name = makeUniqueName(added.name, new Set(members.map((member) => member.name)))
    const position = APPENDED_POSITION + members.length
    await saveMembers(workspace, table, key, [...members, { id: added.id, name, position }])
    await workspace.transaction((connection) => updateEntry(connection, key, (entry) => [update(entry, name)]))
  }
}

export async function removeCorporaFromSpecs(connection: DuckDBConnection, ids: readonly number[]): Promise<void> {
  for (const key of await listEntries(connection, ids)) await updateEntry(connection, key, () => [])
}

export async function removeGoldSetsFromSpecs(connection: DuckDBConnection, ids: readonly number[]): Promise<void> {
  for (const member of await listGoldMembers(connection, ids)) {
    const isKept = (gold: GoldSpec): boolean => gold.id !== member.id && getGoldName(gold) !== member.name
    await updateEntry(connection, member, (entry) => [
      { ...entry, gold: entry.gold?.filter((gold) => isKept(toGoldSpec(gold))) }
    ])
  }
}

function getGoldName({ name, path, titles }: GoldSpec): string | undefined {
  return name ?? (path === undefined ? (titles ? 'titles' : undefined) : /([^\\/]+?)(\.[^.\\/]*)?$/.exec(path)?.[1])
}

/** An entry whose name differs from `oldName` keeps it. */
export async function renameCorpusInSpecs(
  connection: DuckDBConnection,
  corpus: number,
  oldName: string,
  name: string
): Promise<void> {
  for (const key of await listEntries(connection, [corpus])) {
    if (key.corpusName === oldName && (await renameEntry(connection, key, name)))
      await updateEntry(connection, key, (entry) => [{ ...entry, name }])
  }
}

export async function renameGoldSetInSpecs(
  connection: DuckDBConnection,
  goldSet: number,
  oldName: string,
  name: string
): Promise<void> {
  const renameGold = (gold: string | number | GoldSpec): typeof gold =>
    getGoldName(toGoldSpec(gold)) === oldName ? { ...toGoldSpec(gold), name } : gold
  for (const key of await renameGoldMembers(connection, goldSet, oldName, name))
    await updateEntry(connection, key, (entry) => [{ ...entry, gold: entry.gold?.map(renameGold) }])
}
