import type { Declarations } from './setting'
import type { Stage } from './stage'

/** The settings of `stage` and of its transitive inputs, earliest stage first. */
export function collectStageSettings(stage: Stage): Declarations {
  const inputSettings = stage.inputs.map((input) => (input.stage === 'corpus' ? {} : collectStageSettings(input.stage)))
  return Object.assign({}, ...inputSettings, stage.settings) as Declarations
}
