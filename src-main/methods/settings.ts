import type { Declarations, Setting } from '../core/setting'
import { collectStageSettings } from '../core/stage-settings'
import type { Method } from './method'
import { createRankingStage } from './ranking-stage'
import { METHODS } from './registry'

/** `threads` changes no result, so it enters no stage key. */
const THREADS: Setting = {
  kind: 'integer',
  min: 1,
  max: 1024,
  default: () => Infinity,
  defaultText: 'all cores',
  description: 'The most cores to use'
}

/** The settings of every stage of `method`, including the upstream stages. */
export function getMethodSettings(method: Method): Declarations {
  return collectStageSettings(createRankingStage(method))
}

export const ALL_SETTINGS: Declarations = Object.assign({}, ...METHODS.map(getMethodSettings), {
  threads: THREADS
}) as Declarations

export function isListSetting(name: string): boolean {
  return Object.hasOwn(ALL_SETTINGS, name) && ALL_SETTINGS[name].kind === 'rows'
}
