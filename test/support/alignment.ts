import { documentPairsTable } from '../../src-main/alignment/tables'
import { alignmentsTable } from '../../src-main/corpus/tables'
import { createInputTable } from './run-stage'

/** The alignment of `pairs`, each a source and a target document id. A number n pairs the ids 0 to n − 1. */
export function createAlignment(pairs: number | [source: number, target: number][]) {
  const document = (typeof pairs === 'number' ? Array.from({ length: pairs }, (_, id) => [id, id]) : pairs).flat()
  return createInputTable(alignmentsTable, {
    pair: document.map((_, row) => row >> 1),
    side: document.map((_, row) => row & 1),
    document,
    score: document.map(() => NaN)
  })
}

/** The output of the alignment stage for `pairs`, each a source and a target document id, all of status `given`. */
export function createDocumentPairs(pairs: [source: number, target: number][]) {
  return createInputTable(documentPairsTable, {
    source: pairs.map(([source]) => source),
    target: pairs.map(([, target]) => target),
    score: pairs.map(() => 1),
    status: pairs.map(() => 'given')
  })
}
