import type { Stage } from '../core/stage'
import { importStage } from '../corpus/import-stage'
import { mergeStage } from '../corpus/merge-stage'
import { createEvaluationStage } from '../evaluate/evaluation-stage'
import { createRankingStage } from '../methods/ranking-stage'
import { REGISTERED_METHODS } from '../methods/registry'
import { MINING_STAGES } from '../wikipedia/stages/registry'

/** Stages that are no other stage's input. All others are reachable through their `inputs`. */
const ROOT_STAGES: readonly Stage[] = [
  importStage,
  mergeStage,
  ...MINING_STAGES,
  ...REGISTERED_METHODS.flatMap((method) => [createRankingStage(method), createEvaluationStage(method)])
]

function collectStages(stage: Stage | 'corpus'): Stage[] {
  return stage === 'corpus' ? [] : [stage, ...stage.inputs.flatMap((input) => collectStages(input.stage))]
}

export const STAGES: ReadonlyMap<string, Stage> = new Map(
  ROOT_STAGES.flatMap(collectStages).map((stage) => [stage.name, stage])
)
