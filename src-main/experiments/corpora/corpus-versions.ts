import { existsSync, realpathSync } from 'node:fs'
import type { DuckDBConnection } from '@duckdb/node-api'
import {
  type CorpusLocation,
  measureSharedDocuments,
  readLocations,
  saveLocation,
  type StoredLocation
} from '../../workspace/corpus-locations'
import {
  copyNoteAndGoldSets,
  type CorpusRecord,
  type CorpusVersion,
  findVersion,
  getLatestVersion,
  insertCorpus,
  joinLineages,
  setLatestVersion
} from '../../workspace/corpus-versions'

/** What decides whether an import is a new version of a stored corpus. */
export interface CorpusIdentity {
  readonly location: CorpusLocation
  /** True if the name is not the default one. A name that no corpus at `location` has had starts a new lineage. */
  readonly hasCustomName: boolean
  /** True if the import continues the corpus of its name, regardless of its location. */
  readonly matchesByName?: boolean
}

/** A corpus whose paths no longer exist counts as moved if more than this share of the documents is unchanged. */
const MIN_SHARED_DOCUMENTS = 0.5

/** Stores an imported corpus as a new one, or as the latest version of a stored one. Returns a note for the user. */
export async function saveCorpusVersion(
  connection: DuckDBConnection,
  record: CorpusRecord,
  identity: CorpusIdentity
): Promise<string | undefined> {
  const locations = await readLocations(connection, record)
  const stored = await findVersion(connection, record.id)
  const found = stored?.lineage ?? (await findLineage(connection, record, identity, locations))
  const lineage = found === undefined ? record.id : await joinSplitLineages(connection, found, identity, locations)
  const previous = found === undefined ? undefined : await getLatestVersion(connection, lineage)
  if (!stored) await insertCorpus(connection, record, lineage)
  await saveLocation(connection, lineage, identity.location)

  const current = (await findVersion(connection, record.id)) as CorpusVersion
  if (!previous)
    return current.name === record.name
      ? undefined
      : `Another corpus is called "${record.name}", so this one is called "${current.name}". They share no decisions.`
  if (previous.id === current.id) return undefined
  await setLatestVersion(connection, current)
  if (!stored) await copyNoteAndGoldSets(connection, previous.id, current.id)
  const change = stored ? `is version ${current.version} again` : `has a new version, number ${current.version}`
  return (
    `The corpus "${previous.name}" ${change}. Its review decisions still hold. ` +
    `Earlier runs stay under "${(await findVersion(connection, previous.id))?.name}".`
  )
}

export async function findLineage(
  connection: DuckDBConnection,
  { id, name }: CorpusRecord,
  { location, hasCustomName, matchesByName }: CorpusIdentity,
  locations: readonly StoredLocation[]
): Promise<number | undefined> {
  const sameName = matchesByName ? locations.find((stored) => stored.name === name) : undefined
  if (sameName) return sameName.lineage
  const eligible = locations.filter((stored) => !hasCustomName || [stored.name, ...stored.givenNames].includes(name))
  const match = eligible.find((stored) => isSameLocation(stored.location, location))
  if (match || !location.sources) return match?.lineage
  for (const { lineage, latest } of eligible) {
    const sources = locations.find((stored) => stored.lineage === lineage)?.location.sources
    const isMissing = sources?.every((source) => !existsSync(source.path))
    if (isMissing && (await measureSharedDocuments(connection, latest, id)) > MIN_SHARED_DOCUMENTS) return lineage
  }
  return undefined
}

/** Format 1 stored an edited corpus as "docs (2)" beside "docs". Joins such lineages, and returns the oldest. */
async function joinSplitLineages(
  connection: DuckDBConnection,
  lineage: number,
  { location }: CorpusIdentity,
  locations: readonly StoredLocation[]
): Promise<number> {
  const getBaseNames = (stored: StoredLocation): string[] =>
    stored.givenNames.map((name) => name.replace(/ \(\d+\)$/, ''))
  const matches = locations.filter((stored) => isSameLocation(stored.location, location))
  const baseNames = matches.filter((stored) => stored.lineage === lineage).flatMap(getBaseNames)
  const split = matches.filter((stored) => getBaseNames(stored).some((name) => baseNames.includes(name)))
  const [oldest, ...others] = [...new Set([lineage, ...split.map((stored) => stored.lineage)])].sort((a, b) => a - b)
  for (const other of others) await joinLineages(connection, oldest, other)
  return oldest
}

/** A different `pairsFile` means a different corpus, but adding a first one only corrects the pairing. */
function isSameLocation(stored: CorpusLocation, current: CorpusLocation): boolean {
  if (!stored.sources || !current.sources) return current.lineages?.join() === (stored.lineages?.join() ?? null)
  const { sources } = current
  return (
    stored.sources.length === sources.length &&
    stored.sources.every(
      ({ path, targetPath, pairsFile }, index) =>
        isSamePath(path, sources[index].path) &&
        isSamePath(targetPath, sources[index].targetPath) &&
        (!pairsFile || isSamePath(pairsFile, sources[index].pairsFile))
    )
  )
}

function isSamePath(first: string | undefined, second: string | undefined): boolean {
  const resolveLinks = (file?: string): string => (file && existsSync(file) ? realpathSync.native(file) : (file ?? ''))
  return resolveLinks(first) === resolveLinks(second)
}
