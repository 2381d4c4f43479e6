import { GOLD_SCHEMA } from '../experiments/definition/schema'
import type { GoldSpec } from '../experiments/definition/spec'
import { parseWithSchema } from '../experiments/definition/validate'

export { addGoldSet } from '../experiments/gold/add-gold'
export { score } from '../experiments/gold/score-ranking'

export function parseGoldSpec(input: object): Promise<GoldSpec> {
  return parseWithSchema<GoldSpec>(input, GOLD_SCHEMA)
}
