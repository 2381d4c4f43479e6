import type { Settings } from '../core/setting'
import type { Stage } from '../core/stage'
import { Planner, type Step } from './plan'

/** Overrides stages by name, with the key of a stored stage or with a step that was planned with an argument. */
export class ReusingPlanner extends Planner {
  constructor(
    corpus: Step,
    settings: Settings,
    readonly overrides: Map<string, string | Step>
  ) {
    super(corpus, settings)
  }

  override async planStep(stage: Stage | 'corpus'): Promise<Step> {
    const override = stage === 'corpus' ? undefined : this.overrides.get(stage.name)
    if (stage === 'corpus' || override === undefined) return super.planStep(stage)
    if (typeof override !== 'string') return override
    const inputs = await Promise.all(
      stage.inputs.map(async (input) => ({ step: await this.planStep(input.stage), tables: input.tables }))
    )
    return { stage, key: override, settings: this.settings, corpus: this.corpus.corpus, argument: null, inputs }
  }
}
