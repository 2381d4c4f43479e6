import { tokensTable, tokenTypesTable } from '../../annotate/tables'
import { InputError } from '../../core/errors'
import type { Declarations } from '../../core/setting'
import { type BySide, mapSides, SIDE_NAMES, SIDES } from '../../core/sides'
import { defineStage, type Task } from '../../core/stage'
import { wordVectorsTable } from '../tables'
import type { HeterogeneityCounter } from './heterogeneity-counter'
import { createLabelMap, type LabelMap, parseOverrides, type Role } from './label-maps'
import { preprocessingSettings } from './preprocessing'
import { type PreprocessedPart, readPreprocessedParts, SENTENCE_INPUTS } from './sentences'
import { createFeatureCounters, DEPENDENCY_SPACE, estimateCountingMemory, writeVectors } from './vectors'

const settings = {
  ...preprocessingSettings,
  'label-map': {
    kind: 'rows',
    description: "A parser's labels, each with its relation (NMOD, SUB, OBJ, PREP, POBJ or NONE), to overrule ours",
    columns: 2,
    default: []
  }
} as const satisfies Declarations

/** The relations of dimensions 0 to 2. */
const RELATIONS: readonly Role[] = ['NMOD', 'SUB', 'OBJ']
const MODIFIER_DIMENSION = 3

async function readLabels(task: Task): Promise<BySide<Set<string>>> {
  const labels = mapSides(() => new Set<string>())
  for (let part = 0; part < task.partCount(tokensTable); part++) {
    const { side } = await task.read(tokensTable, { part, columns: ['side'], where: 'sentence = 0 AND position = 0' })
    const { relation } = await task.read(tokenTypesTable, { part, columns: ['relation'] })
    for (const label of relation) labels[side[0]].add(label)
  }
  return labels
}

/** Adds each relation that it counts to `seenRoles`. */
function countArcs(
  part: PreprocessedPart,
  map: LabelMap,
  features: readonly HeterogeneityCounter[],
  seenRoles: Set<Role>
): void {
  const { types, wordByType, formByType } = part
  const { type, head } = part.tokens
  const roles = types.relation.map((label, id) => map.getRole(label, types.pos[id]))
  part.visitSentences((start, end) => {
    const getHeadType = (row: number): number | undefined => (head[row] < 0 ? undefined : type[start + head[row]])
    for (let row = start; row < end; row++) {
      const dependent = type[row]
      let role = roles[dependent]
      let governor = getHeadType(row)
      if (governor === undefined) continue
      if (role === 'POBJ' || (role === 'NMOD' && types.pos[governor] === 'ADP')) {
        governor = roles[governor] === 'PREP' ? getHeadType(start + head[row]) : undefined
        if (governor === undefined || !['NOUN', 'PROPN'].includes(types.pos[governor])) continue
        role = 'NMOD'
      }
      const dimension = RELATIONS.indexOf(role)
      if (dimension < 0 || formByType[dependent] < 0 || formByType[governor] < 0) continue
      seenRoles.add(role)
      features[dimension].add(wordByType[dependent], formByType[governor])
      if (role === 'NMOD') features[MODIFIER_DIMENSION].add(wordByType[governor], formByType[dependent])
    }
  })
}

/** Equation 4 of the paper: a word's heads as NMOD, as SUB and as OBJ, and its NMOD modifiers. */
export const dependencyStage = defineStage({
  name: 'dependency-vectors',
  version: 1,
  title: 'Counting dependencies',
  settings,
  inputs: SENTENCE_INPUTS,
  outputs: [wordVectorsTable],
  memory: estimateCountingMemory,

  async identify(context) {
    parseOverrides(context.settings['label-map'] as string[][])
    return null
  },

  async run(task) {
    const labels = await readLabels(task)
    const maps = mapSides((side) => createLabelMap(labels[side], task.settings['label-map']))
    const features = await createFeatureCounters(task, DEPENDENCY_SPACE)
    const seenRoles = mapSides(() => new Set<Role>())
    for await (const part of readPreprocessedParts(task))
      countArcs(part, maps[part.side], features[part.side], seenRoles[part.side])
    for (const side of SIDES) {
      const missing = RELATIONS.filter((role) => !seenRoles[side].has(role))
      if (missing.length === 0) continue
      throw new InputError(
        `No ${missing.join(' or ')} relation occurs on the ${SIDE_NAMES[side]} side under the label map ` +
          `"${maps[side].name}". Its labels are: ${[...labels[side]].sort().join(', ')}. Map them with --set ` +
          'label-map=FILE, a label and its relation a line, or raise heterogeneity-sentence.'
      )
    }
    await writeVectors(task, DEPENDENCY_SPACE, features)
    return { labelMaps: maps.map(({ name }) => name) }
  }
})
