import { resolvePackagePath } from '../core/package-path'
import type { Session, Watcher } from '../pipeline/session'
import { extract, type ExtractedRun, type ExtractRequest } from './runs/extract'

/** Compares the methods on the sample, with a model small enough for a first result within a minute. */
export function compareOnSample(session: Session, _request: null, watcher: Watcher): Promise<ExtractedRun[]> {
  const sources = [{ path: resolvePackagePath('resources', 'sample', 'pairs.jsonl.gz') }]
  const request: ExtractRequest = {
    corpus: { name: 'LibreOffice help', languages: ['es', 'en'], sources },
    methods: ['direct-swr', 'topic-bc', 'ti-cue', 'response-bc', 'fusion'],
    settings: { topics: 500, sweeps: 200 },
    gold: resolvePackagePath('resources', 'sample', 'gold.tsv')
  }
  return extract(session, request, watcher)
}
