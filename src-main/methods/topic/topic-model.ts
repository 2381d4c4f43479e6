import type { CorpusSize } from '../../core/corpus-metadata'
import { computeGroupOffsets } from '../../core/group-by'
import { type BySide, type Side, SOURCE, TARGET } from '../../core/sides'
import type { Task } from '../../core/stage'
import type { Words } from '../../vocabulary/read-vocabulary'
import { KernelCsrMatrix } from './kernel-csr-matrix'
import { topicCountsTable } from './lda/tables'
import type { Profiles } from './space'
import type { TileKernel } from './tile-kernel'

interface ModelSettings {
  readonly topics: number
  readonly beta: number
}

/** One language of a trained model, as the sparse forms that the methods multiply. */
export class LanguageTopicModel {
  private readonly starts: Int32Array
  private readonly topicTotals: Float64Array

  constructor(
    private readonly kernel: TileKernel,
    private readonly settings: ModelSettings,
    private readonly counts: Readonly<Record<'word' | 'topic' | 'count', Int32Array>>,
    readonly wordCount: number
  ) {
    this.starts = computeGroupOffsets(counts.word, wordCount)
    this.topicTotals = new Float64Array(settings.topics)
    counts.topic.forEach((topic, entry) => (this.topicTotals[topic] += counts.count[entry]))
  }

  /** background + row is P(w|z), and the scale turns it into P(z|w). */
  computeProbabilities(): Profiles {
    const { word, topic, count } = this.counts
    const denominators = this.topicTotals.map((total) => total + this.wordCount * this.settings.beta)
    const background = denominators.map((denominator) => this.settings.beta / denominator)
    const sums = new Float64Array(this.wordCount).fill(background.reduce((sum, value) => sum + value))
    const rows = new KernelCsrMatrix(this.kernel, this.starts)
    for (let entry = 0; entry < word.length; entry++) {
      rows.set(entry, topic[entry], count[entry] / denominators[topic[entry]])
      sums[word[entry]] += count[entry] / denominators[topic[entry]]
    }
    const scales = this.kernel.allocate(Float32Array, this.wordCount)
    sums.forEach((sum, id) => (scales[id] = 1 / sum))
    return { background: this.kernel.copy(Float32Array, background), rows, scales }
  }

  /** n[w,z] / n[z], L2-normalised per word. ITF is constant per word, so TF·ITF has the same direction. */
  computeTermFrequencies(): KernelCsrMatrix {
    const { word, topic, count } = this.counts
    const frequencies = Float64Array.from(count, (value, entry) => value / this.topicTotals[topic[entry]])
    const squares = new Float64Array(this.wordCount)
    frequencies.forEach((frequency, entry) => (squares[word[entry]] += frequency ** 2))
    const rows = new KernelCsrMatrix(this.kernel, this.starts)
    frequencies.forEach((frequency, entry) =>
      rows.set(entry, topic[entry], frequency / Math.sqrt(squares[word[entry]]))
    )
    return rows
  }

  /** `rows` × `scale`, with a zero background. */
  createSparseProfiles(rows: KernelCsrMatrix, scale: number): Profiles {
    return {
      background: this.kernel.allocate(Float32Array, this.settings.topics),
      rows,
      scales: this.kernel.allocate(Float32Array, this.wordCount).fill(scale)
    }
  }
}

export async function readTopicModel(
  task: Pick<Task, 'read'> & { readonly settings: ModelSettings },
  words: BySide<Words>,
  kernel: TileKernel
): Promise<BySide<LanguageTopicModel>> {
  const readSide = async (side: Side): Promise<LanguageTopicModel> => {
    const counts = await task.read(topicCountsTable, { columns: ['word', 'topic', 'count'], where: `side = ${side}` })
    return new LanguageTopicModel(kernel, task.settings, counts, words[side].word.length)
  }
  return [await readSide(SOURCE), await readSide(TARGET)]
}

/** Bytes for a model's counts, and for a few tiles over its topics and its words. */
export function estimateModelMemory({ words, occurrences }: CorpusSize, { topics }: ModelSettings): number {
  const wordCount = words[SOURCE] + words[TARGET]
  return (
    36 * Math.min((occurrences[SOURCE] + occurrences[TARGET]) / 3, topics * wordCount) + 1024 * (topics + wordCount)
  )
}
