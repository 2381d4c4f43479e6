export { alignCorpus, listDocumentPairs } from '../experiments/pairs/align-corpus'
export { type PairDecisionRequest, savePairDecisions } from '../experiments/pairs/save-decisions'
export type { DocumentPartners } from '../workspace/document-pairs'
export type { PairDecision } from '../workspace/pair-decisions'
