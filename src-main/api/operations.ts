import { previewTable } from '../io/preview-table'
import type { ReadOptions, TableKind } from '../io/table-options'
import { getCatalogue } from './catalogue'
import { addCorpus, type CorpusFiles, countWords, mergeCorpora, mine, type MineRequest, previewCorpus } from './corpora'
import { alignCorpus, savePairDecisions } from './document-pairs'
import { deleteEntities, planDeletion, rename, setNote } from './entities'
import { exportExperimentFile, listPresets, planExperiment, readExperimentFile, runExperiment } from './experiments'
import { addGoldSet } from './gold-sets'
import {
  createGoldFromDecisions,
  exportGlossary,
  readReviewEntries,
  rerunWithDecisions,
  saveDecisions
} from './lexicons'
import { exportQuery, runBoundedQuery } from './queries'
import { compareOnSample, extract, importRun } from './runs'
import { deleteQuery, saveQuery } from './saved-queries'
import { planSpacySetup, setupSpacy, type SpacyRequest } from './setup'
import { compare, compareHeadToHead, exportFigure, exportTable, makeTable } from './tables'
import { copyWorkspace, type Session, type Watcher } from './workspace'

export type Operation<Request = never> = (session: Session, request: Request, watcher: Watcher) => unknown

/** These write to the `file` of their request, which in the app must come from a save dialog. */
export const WRITERS = {
  copyWorkspace,
  exportExperimentFile,
  exportFigure,
  exportGlossary,
  exportQuery,
  exportTable
} as const

/** The workspace operations that the renderer can call. Requests and results cross processes, so they are plain data. */
export const OPERATIONS = {
  ...WRITERS,
  addCorpus,
  addGoldSet,
  alignCorpus,
  setNote,
  getCatalogue,
  compare,
  compareOnSample,
  countWords,
  saveDecisions,
  deleteQuery,
  deleteEntities,
  extract,
  createGoldFromDecisions,
  compareHeadToHead,
  importRun,
  makeTable,
  mergeCorpora,
  mine: (session: Session, request: Omit<MineRequest, 'out' | 'titlesOut'>, watcher: Watcher) =>
    mine(session, { ...request, out: undefined, titlesOut: undefined }, watcher),
  planDeletion,
  planExperiment,
  planSpacySetup: (_: Session, request: SpacyRequest) => planSpacySetup(request),
  listPresets,
  previewCorpus: (_: Session, files: CorpusFiles) => previewCorpus(files),
  previewTable: (_: Session, { path, kind, ...options }: ReadOptions & { path: string; kind: TableKind }) =>
    previewTable(path, kind, options),
  query: runBoundedQuery,
  readExperimentFile: (_: Session, { file }: { file: string }) => readExperimentFile(file),
  readReviewEntries,
  rename,
  rerunWithDecisions,
  runExperiment,
  savePairDecisions,
  saveQuery,
  setupSpacy: (_: Session, request: SpacyRequest, watcher: Watcher) => setupSpacy(request, watcher)
} as const satisfies Record<string, Operation>
