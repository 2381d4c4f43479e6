import { createUnknownNameError } from '../core/unknown-name-error'
import { invertedIndex } from './baseline/inverted-index'
import { spelling } from './baseline/spelling'
import { fusion } from './fusion/fusion'
import { combinedHeterogeneity } from './heterogeneity/combined-heterogeneity'
import { contextHeterogeneity, dependencyHeterogeneity } from './heterogeneity/distance-methods'
import { importedRanking } from './imported/ranking'
import { importedVectors } from './imported/vectors'
import type { Method } from './method'
import { directSwr, responseBc, tiCue, topicBc } from './topic/topic-methods'

/** Every method that can produce a run, in display order. */
export const REGISTERED_METHODS: readonly Method[] = [
  directSwr,
  topicBc,
  tiCue,
  responseBc,
  contextHeterogeneity,
  dependencyHeterogeneity,
  combinedHeterogeneity,
  fusion,
  invertedIndex,
  spelling,
  importedRanking,
  importedVectors
]

/** The methods that a user can select by name, and that help, forms and the schema list. */
export const METHODS: readonly Method[] = REGISTERED_METHODS.filter(({ reader }) => reader === undefined)

export const DEFAULT_METHOD: Method = fusion

function findMethod(methods: readonly Method[], name: string): Method {
  const names = methods.map((method) => method.name)
  if (!names.includes(name.toLowerCase())) throw createUnknownNameError('method', name, names)
  return methods[names.indexOf(name.toLowerCase())]
}

export const getMethod = (name: string): Method => findMethod(METHODS, name)

/** The method of a stored run, which may be an imported one. */
export const getRegisteredMethod = (name: string): Method => findMethod(REGISTERED_METHODS, name)
