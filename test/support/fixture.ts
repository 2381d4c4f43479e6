import { readFileSync, writeFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { resolvePackagePath } from '../../src-main/core/package-path'

/** What only a person can enter, so that no computing would bring it back. */
export const USER_TABLES = ['decisions', 'pair_decisions', 'store.saved_queries', 'experiments']

export const fixtureFile = (version: number, extension: string) =>
  resolvePackagePath('test', 'workspace', 'fixtures', `format-${version}.${extension}`)

/** Writes the workspace that the release of this format version saved. */
export function extractFixture(version: number, file: string) {
  writeFileSync(file, gunzipSync(readFileSync(fixtureFile(version, 'crosslex.gz'))))
}

/** The views that users may rely on. */
export const PUBLIC_VIEWS = [
  ...[
    'corpora',
    'documents',
    'tokens',
    'words',
    'models',
    'topic_counts',
    'word_vectors',
    'experiments',
    'runs',
    'experiment_runs'
  ],
  ...[
    'candidates',
    'gold_sets',
    'gold_pairs',
    'gold_ranks',
    'metrics',
    'bucket_metrics',
    'fusion_signals',
    'decisions'
  ],
  ...['alignments', 'fusion_contributions', 'gold_forms'],
  ...['document_alignments', 'document_pairs', 'pair_decisions', 'trust_reports']
]

/** SQL for the count and a hash of a view's rows, in just these columns, so that a later release may add more. */
export const digestQuery = (view: string, columns: string[]) =>
  `SELECT count(*) || ':' || coalesce(bit_xor(md5_number(concat_ws('|', "${columns.join('", "')}"))), 0) AS digest FROM ${view}`
