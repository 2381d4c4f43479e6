import { readFileSync } from 'node:fs'
import { compare, type CompareRequest } from '../../src-main/analysis/compare'
import { query } from '../../src-main/api/queries'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { type Session, UNWATCHED } from '../../src-main/pipeline/session'
import { toJsonLines } from './toy-corpus'

/** One document pair for each `source target`, so the method inverted-index ranks each word's own partner first. */
export function createPairCorpus(...pairs: string[]) {
  return toJsonLines(
    pairs
      .map((pair) => pair.split(' '))
      .map(([source, target]) => ({ source: { text: source }, target: { text: target } }))
  )
}

/** Each row as its headings, its first cell's value and that cell's n. */
export async function readTableRows(session: Session, request: CompareRequest = {}) {
  const { rows } = await compare(session, { metrics: ['acc1'], ...request }, UNWATCHED)
  return rows.map(({ headings, cells }) => [headings.map(({ text }) => text).join(' '), cells[0].value, cells[0].n])
}

/** Runs a screen's SQL as a read-only query. The SQL is read as text, since the renderer's modules need a window. */
export async function runScreenQuery(session: Session, file: string, name: string, parameters: object) {
  const source = readFileSync(resolvePackagePath('src-renderer', file), 'utf8')
  const sql = new RegExp(`const ${name} = defineQuery<\\w+>\\(\\s*\`([^\`]*)\``).exec(source)![1]
  return (await query(session, { sql, parameters: { ...parameters } }, UNWATCHED)).rows
}
