import type { CorpusMetadata } from '../core/corpus-metadata'
import { hashJson } from '../core/hash'
import type { Json } from '../core/json'
import type { Settings } from '../core/setting'
import type { Stage } from '../core/stage'
import type { Table } from '../core/table'

/** A stage bound to all that its output depends on. */
export interface Step {
  readonly stage: Stage
  readonly key: string
  /** Only the settings that the stage declares. */
  readonly settings: Settings
  readonly corpus: CorpusMetadata
  readonly argument: Json
  readonly inputs: readonly StepInput[]
}

export interface StepInput {
  readonly step: Step
  readonly tables: readonly Table[]
}

/** Binds `stage` to planned inputs and computes its key. `settings` may hold more than the stage declares. */
export async function createStep(
  stage: Stage,
  { settings: runSettings, corpus, argument, inputs }: Pick<Step, 'settings' | 'corpus' | 'argument' | 'inputs'>
): Promise<Step> {
  const settings = Object.fromEntries(Object.keys(stage.settings).map((name) => [name, runSettings[name]]))
  const identity = stage.identify ? await stage.identify({ settings: runSettings, corpus, argument }) : argument
  const inputKeys = inputs.flatMap(({ step }, index) => {
    const isKeyed = stage.inputs.at(index)?.isKeyed ?? true
    return (typeof isKeyed === 'function' ? isKeyed(step.settings) : isKeyed) ? step.key : []
  })
  const key = hashJson([stage.name, stage.version, settings, identity, inputKeys])
  return { stage, key, settings, corpus, argument, inputs }
}

/** Plans stages and their transitive inputs, on one corpus and one set of resolved settings. */
export class Planner {
  private readonly planned = new Map<Stage, Promise<Step>>()

  constructor(
    protected readonly corpus: Step,
    protected readonly settings: Settings
  ) {}

  /** The step of a stage that takes no argument. */
  planStep(stage: Stage | 'corpus'): Promise<Step> {
    if (stage === 'corpus') return Promise.resolve(this.corpus)
    const step = this.planned.get(stage) ?? this.planWithArgument(stage, null)
    this.planned.set(stage, step)
    return step
  }

  async planWithArgument(stage: Stage, argument: Json): Promise<Step> {
    const inputs: StepInput[] = []
    for (const input of stage.inputs) inputs.push({ step: await this.planStep(input.stage), tables: input.tables })
    return createStep(stage, { settings: this.settings, corpus: this.corpus.corpus, argument, inputs })
  }
}

/** `steps` and their transitive inputs, each once, in topological order. */
export function collectSteps(steps: readonly Step[], visited: Map<string, Step> = new Map()): Step[] {
  for (const step of steps) {
    if (visited.has(step.key)) continue
    const inputSteps = step.inputs.map((input) => input.step)
    collectSteps(inputSteps, visited)
    visited.set(step.key, step)
  }
  return [...visited.values()]
}
