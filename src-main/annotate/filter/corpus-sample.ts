import type { CorpusSize } from '../../core/corpus-metadata'
import { type BySide, mapSides, SIDES, SOURCE } from '../../core/sides'
import type { Task } from '../../core/stage'
import { readAlignment, readTexts } from '../../corpus/read-documents'
import { documentsTable } from '../../corpus/tables'
import { CopyDetector } from './copy-detector'
import { splitPassages } from './passages'

export interface SampledPassage {
  readonly prose: string
  readonly isCopy: boolean
}

export type CorpusSample = BySide<readonly SampledPassage[]>

/** The fractions to sample of the pairs, and of each side's documents that have no partner. */
export type SampleRates = { readonly pairs: number; readonly unpaired: BySide<number> }

const SAMPLE_CHARACTERS_PER_SIDE = 300_000
const MIN_SAMPLE_DOCUMENTS = 60

export function computeSampleRates({ documents, characters }: CorpusSize): SampleRates {
  const computeRate = (characterCount: number, documentCount: number): number =>
    Math.min(1, Math.max(SAMPLE_CHARACTERS_PER_SIDE / characterCount, MIN_SAMPLE_DOCUMENTS / documentCount))
  return {
    pairs: computeRate((characters[0] + characters[1]) / 2, Math.min(...documents)),
    unpaired: mapSides((side) => computeRate(characters[side], documents[side]))
  }
}

/** An SQL condition that selects by Fibonacci hashing, since a fixed stride could coincide with a pattern in the corpus. */
function formatSampleCondition(column: string, rate: number): string {
  return `${column}::BIGINT * 2654435761 % 4294967296 < ${Math.ceil(rate * 2 ** 32)}`
}

/** A deterministic, shuffled sample of passages, so that all tasks of a stage get the same one. */
export async function readCorpusSample(task: Pick<Task, 'read'>, rates: SampleRates): Promise<CorpusSample> {
  const sampledPairs = await readAlignment(task, formatSampleCondition('pair', rates.pairs))
  const texts = await Promise.all(mapSides((side) => readTexts(task, side, sampledPairs[side])))
  const groups = Array.from(sampledPairs[0], (_, pair) =>
    mapSides((side) => texts[side].get(sampledPairs[side][pair]) ?? '')
  )
  for (const side of SIDES) {
    const where = `side = ${side} AND ${formatSampleCondition('document', rates.unpaired[side])}`
    const pairedIds = new Set((await readAlignment(task, where))[side])
    const { document } = await task.read(documentsTable, { columns: ['document'], where })
    const unpairedIds = document.filter((id) => !pairedIds.has(id))
    for (const text of (await readTexts(task, side, unpairedIds)).values())
      groups.push(side === SOURCE ? [text, ''] : ['', text])
  }
  return buildCorpusSample(groups)
}

/** A document without a partner has '' on the other side. */
export function buildCorpusSample(pairs: readonly BySide<string>[]): CorpusSample {
  return mapSides((side) => {
    const passages = pairs.flatMap((pair) => {
      const [text, partnerText] = [pair[side], pair[1 - side]]
      const copies = new CopyDetector(partnerText)
      return Array.from(splitPassages(text, partnerText), (passage) => ({
        prose: passage.prose,
        isCopy: partnerText === text || copies.isExactCopy(passage.text)
      }))
    })
    const hashIndex = (index: number): number => Math.imul(index, 2654435761) >>> 0
    return [...passages.keys()].sort((a, b) => hashIndex(a) - hashIndex(b)).map((index) => passages[index])
  })
}
