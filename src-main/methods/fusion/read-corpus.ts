import { readOrderedOccurrences } from '../../alignment/aligned-occurrences'
import { type BySide, mapSides, type Side, SOURCE, TARGET } from '../../core/sides'
import type { Task } from '../../core/stage'
import type { Columns } from '../../core/table'
import { wordsTable } from '../../vocabulary/tables'
import { expandCompounds } from './compound-splitting'
import type { CorpusSide, FusionCorpus } from './corpus'
import { hasUnpairedText } from './regimes'
import { buildTokenProfiles } from './token-profiles'
import { readTokenSequences, type TokenSequence } from './token-sequence'

export async function readFusionCorpus(task: Pick<Task, 'read' | 'partCount'>): Promise<FusionCorpus> {
  const readSide = (side: Side): Promise<Columns<typeof wordsTable.schema>> =>
    task.read(wordsTable, { where: `side = ${side}` })
  const words = [await readSide(SOURCE), await readSide(TARGET)] as const
  const texts = await readOrderedOccurrences(task)
  const sides = mapSides((side) => ({ ...words[side], text: texts[side] }))
  return hasUnpairedText(sides) ? addTokenEvidence(sides, await readTokenSequences(task)) : { sides }
}

export function addTokenEvidence(sides: BySide<CorpusSide>, sequences: BySide<TokenSequence>): FusionCorpus {
  const profiles = buildTokenProfiles(
    sequences,
    mapSides((side) => sides[side].word.length)
  )
  return {
    sides: mapSides((side) => {
      // A phrase is an entry with no token of its own, so the expanded text would give it no context.
      const hasPhrases = profiles[side].endings.offsets.some((offset, word, offsets) => offset === offsets[word + 1])
      const contextText = hasPhrases ? undefined : expandCompounds(sequences[side], sides[side])
      return { ...sides[side], profiles: profiles[side], contextText }
    })
  }
}
