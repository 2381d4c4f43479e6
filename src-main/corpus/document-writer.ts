import type { CorpusSize } from '../core/corpus-metadata'
import { type BySide, mapSides, SIDES } from '../core/sides'
import type { Task } from '../core/stage'
import type { DocumentGroup } from './document'
import { alignmentsTable, documentsTable } from './tables'
import { UniqueNames } from './unique-names'

const BATCH_CHARACTERS = 8_000_000
const BATCH_ROWS = 100_000
const MAX_UNPAIRED_NAMES = 10

interface Batch {
  readonly documents: Record<'document' | 'side', number[]> & Record<'name' | 'title' | 'text' | 'annotation', string[]>
  readonly alignments: Record<'pair' | 'side' | 'document', number[]>
}

function createBatch(): Batch {
  return {
    documents: { document: [], side: [], name: [], title: [], text: [], annotation: [] },
    alignments: { pair: [], side: [], document: [] }
  }
}

/** Numbers the pairs and each side's documents consecutively, and writes them in batches. */
export class DocumentWriter {
  readonly documentCounts: [number, number] = [0, 0]
  readonly characterCounts: [number, number] = [0, 0]
  /** The first few documents of each side that have no partner. */
  readonly unpairedNames: BySide<string[]> = [[], []]
  private readonly names = mapSides(() => new UniqueNames())
  private pairCount = 0
  private batch = createBatch()
  private batchCharacters = 0

  constructor(private readonly task: Pick<Task, 'write'>) {}

  /** A name that its side has already is passed to `onRepeatedName`, and stored with a suffix. */
  async addGroup(group: DocumentGroup, onRepeatedName: (name: string) => void): Promise<void> {
    const { documents, alignments } = this.batch
    const isPair = group.every(Boolean)
    for (const side of SIDES) {
      if (!group[side]) continue
      const { title, text, sentences } = group[side]
      const name = this.names[side].claimName(group[side].name)
      if (name !== group[side].name) onRepeatedName(group[side].name)
      if (!isPair && this.unpairedNames[side].length < MAX_UNPAIRED_NAMES) this.unpairedNames[side].push(name)
      const annotation = sentences ? JSON.stringify(sentences) : ''
      const id = this.documentCounts[side]++
      documents.document.push(id)
      documents.side.push(side)
      documents.name.push(name)
      documents.title.push(title)
      documents.text.push(text)
      documents.annotation.push(annotation)
      this.characterCounts[side] += text.length
      this.batchCharacters += text.length + annotation.length
      if (!isPair) continue
      alignments.pair.push(this.pairCount)
      alignments.side.push(side)
      alignments.document.push(id)
    }
    if (isPair) this.pairCount++
    if (this.batchCharacters >= BATCH_CHARACTERS || documents.document.length >= BATCH_ROWS) await this.flush()
  }

  async finish(): Promise<Pick<CorpusSize, 'pairs' | 'documents' | 'characters'>> {
    if (this.batch.documents.document.length > 0) await this.flush()
    return { pairs: this.pairCount, documents: this.documentCounts, characters: this.characterCounts }
  }

  private async flush(): Promise<void> {
    const { documents, alignments } = this.batch
    await this.task.write(documentsTable, documents)
    await this.task.write(alignmentsTable, { ...alignments, score: alignments.pair.map(() => NaN) })
    this.batch = createBatch()
    this.batchCharacters = 0
  }
}
