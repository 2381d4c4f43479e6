import type { Rows } from '../../core/setting'
import { createUnknownNameError } from '../../core/unknown-name-error'

/** The paper's three relations; a preposition and its object, which join two nouns by NMOD; and none of these. */
const ROLES = ['NMOD', 'SUB', 'OBJ', 'PREP', 'POBJ', 'NONE'] as const
export type Role = (typeof ROLES)[number]

interface LabelScheme {
  readonly name: string
  /** A label that occurs only in this scheme. */
  readonly distinctiveLabel?: string
  readonly labels: Readonly<Partial<Record<Role, string>>>
}

const UNIVERSAL_NMOD = 'nmod amod compound nummod appos'
const UNIVERSAL: LabelScheme = {
  name: 'Universal Dependencies',
  labels: { SUB: 'nsubj', OBJ: 'obj dobj', NMOD: UNIVERSAL_NMOD }
}

const SCHEMES: readonly LabelScheme[] = [
  {
    name: "spaCy's English",
    distinctiveLabel: 'pobj',
    labels: { SUB: 'nsubj nsubjpass', OBJ: 'obj dobj', NMOD: `${UNIVERSAL_NMOD} poss`, PREP: 'prep', POBJ: 'pobj' }
  },
  {
    name: "spaCy's German",
    distinctiveLabel: 'nk',
    labels: { SUB: 'sb', OBJ: 'oa og', NMOD: 'nk ag app nmc pnc', PREP: 'mnr pg', NONE: 'nk/DET' }
  },
  { name: 'MaltParser', distinctiveLabel: 'NMOD', labels: { SUB: 'SUB SBJ', OBJ: 'OBJ', NMOD: 'NMOD' } }
]

export interface LabelMap {
  readonly name: string
  getRole(label: string, pos: string): Role
}

/** The rows of the `label-map` setting, by label in lower case. */
export function parseOverrides(rows: Rows): Map<string, Role> {
  return new Map(
    rows.map(([label, name]) => {
      const role = ROLES.find((candidate) => candidate === name.toUpperCase())
      if (role === undefined) throw createUnknownNameError('relation in label-map', name, ROLES)
      return [label.toLowerCase(), role]
    })
  )
}

/** The map of the scheme that `labels` belong to. `nmod` covers `nmod:poss`; `nk/DET` is `nk` on a determiner. */
export function createLabelMap(labels: ReadonlySet<string>, overrides: Rows): LabelMap {
  const scheme =
    SCHEMES.find(({ distinctiveLabel }) => distinctiveLabel !== undefined && labels.has(distinctiveLabel)) ?? UNIVERSAL
  const builtIn = Object.entries(scheme.labels).flatMap(([role, list]) => list.split(' ').map((label) => [label, role]))
  const roles = parseOverrides([...builtIn, ...overrides])
  return {
    name: overrides.length > 0 ? `${scheme.name}, with your label-map` : scheme.name,
    getRole(label, pos) {
      const keys = [`${label}/${pos}`, label, label.split(':')[0]]
      return keys.map((key) => roles.get(key.toLowerCase())).find((role) => role !== undefined) ?? 'NONE'
    }
  }
}
