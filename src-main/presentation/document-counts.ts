import type { CorpusSize } from '../core/corpus-metadata'
import { formatQuantity } from './numbers'

/** `3 pairs` if all documents are paired, and else `5 source and 4 target documents, 3 given pairs`. */
export function describeDocumentCounts({ pairs, documents }: Pick<CorpusSize, 'pairs' | 'documents'>): string {
  if (documents.every((count) => count === pairs)) return formatQuantity(pairs, 'pair')
  const sides = `${documents[0].toLocaleString('en')} source and ${formatQuantity(documents[1], 'target document')}`
  return `${sides}, ${pairs === 0 ? 'no given pairs' : formatQuantity(pairs, 'given pair')}`
}
