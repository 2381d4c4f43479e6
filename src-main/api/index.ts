// The engine as a library: `import { Session, extract } from 'crosslex'`. docs/library.md describes it.
export { CancelledError, InputError } from '../core/errors'
export type { TableModel } from '../presentation/table'
export { tableText } from '../presentation/formats'
export { compare, type CompareRequest } from '../analysis/compare'
export { type CorpusFiles, importCorpus } from '../experiments/corpora/corpora'
export {
  type ExperimentOutcome,
  type ExperimentRequest,
  type ExperimentSpec,
  planExperiment,
  runExperiment
} from '../experiments/experiment'
export { exportFigure, exportLexicon, exportTable } from '../experiments/export-files'
export { extract, type ExtractedRun, type ExtractRequest } from '../experiments/runs/extract'
export type { Figures } from '../workspace/metrics'
export { type LexiconRequest, readLexicon } from '../glossary/lexicon'
export { type DocumentPartners, listDocumentPairs, type PairDecision, savePairDecisions } from './document-pairs'
export type { TrustReport } from '../presentation/trust'
export { type Query, query, type QueryResult } from './queries'
export { score, type ScoreRequest } from '../experiments/gold/score-ranking'
export { type JobEvent, Session, type SessionOptions, UNWATCHED, type Watcher } from '../pipeline/session'
