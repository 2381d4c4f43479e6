import path from 'node:path'
import { hashFile } from '../../src-main/core/hash'
import { listCorpusFiles, listGeneralLexicons, listGoldFiles, type TuningCase } from './cases'
import expectedHashes from './data-hashes.json'

/** Throws unless every file of `cases` is the one that the released weights were fitted on. */
export async function assertDataHashes(dataDirectory: string, cases: readonly TuningCase[]): Promise<void> {
  const files = cases.flatMap((entry) =>
    [listCorpusFiles, listGoldFiles, listGeneralLexicons].flatMap((list) => list(entry))
  )
  const mismatches: string[] = []
  for (const file of new Set(files)) {
    const hash = await hashFile(path.join(dataDirectory, file))
    if (hash !== (expectedHashes as Record<string, string>)[file]) mismatches.push(`"${file}": "${hash}"`)
  }
  if (mismatches.length > 0) throw new Error(`These hashes differ from data-hashes.json:\n${mismatches.join(',\n')}`)
}
