import { createLineError } from '../../core/errors'
import { hasSides, matchRoles } from '../../io/header'
import type { Role } from '../../io/table-options'
import { readLines } from '../../io/text-file'
import type { Document, DocumentGroup } from '../document'
import { convertRowToDocument, type DocumentColumns, findDocumentColumns } from './document-fields'
import type { Format } from './format'
import { convertRowToPair } from './table-row'

const PAIR_HINT = 'Each line must hold one pair: {"source": {"text": "…"}, "target": {"text": "…"}}'
const DOCUMENT_HINT = 'Each line must hold one document: {"id": "…", "text": "…"}'
const SINGLE_SIDE_PROBLEM = "this is one document, not a pair. Give the other language's file or folder too."

type JsonRecord = { readonly keys: string[]; readonly values: string[]; readonly line: number }

export const jsonLinesFormat: Format = {
  name: 'jsonl',
  pathCount: 1,
  extensions: ['jsonl', 'ndjson', 'json'],

  async *read(source): AsyncGenerator<DocumentGroup> {
    const { path, encodings } = source
    let cached: { keys: string; roles: Role[] } | undefined
    for await (const { keys, values, line } of readRecords(path, encodings[0], PAIR_HINT)) {
      if (cached?.keys !== String(keys)) cached = { keys: String(keys), roles: matchRoles(keys, 'corpus', source) }
      const { roles } = cached
      if (!hasSides(roles) && keys.includes('text')) throw createLineError(path, line, SINGLE_SIDE_PROBLEM)
      if (!roles.includes('source') && !roles.includes('target'))
        throw createLineError(path, line, `neither "source" nor "target" has a "text". ${PAIR_HINT}`)
      yield convertRowToPair(values, roles, line)
    }
  },

  async *readCollection(file, { encodings, languages }, side): AsyncGenerator<Document> {
    let cached: { keys: string; columns: DocumentColumns } | undefined
    for await (const { keys, values, line } of readRecords(file, encodings[side], DOCUMENT_HINT)) {
      if (cached?.keys !== String(keys))
        cached = { keys: String(keys), columns: findDocumentColumns(keys, languages[side]) }
      if (cached.columns.text < 0) throw createLineError(file, line, `this object has no "text". ${DOCUMENT_HINT}`)
      yield convertRowToDocument(values, cached.columns)
    }
  }
}

async function* readRecords(file: string, encoding: string, hint: string): AsyncGenerator<JsonRecord> {
  for await (const { text, number } of readLines(file, encoding)) {
    if (text.trim() === '') continue
    const record = parseObject(text)
    if (!record) {
      const problem = text.trimStart().startsWith('[') ? 'a JSON array, not JSON Lines' : 'not a whole JSON object'
      throw createLineError(file, number, `this is ${problem}. ${hint}`)
    }
    const fields = flattenFields(record)
    yield { keys: [...fields.keys()], values: [...fields.values()], line: number }
  }
}

/** Flattens to columns such as `source.text`. Null is a data frame's empty text, and an array holds paragraphs. */
function flattenFields(record: Record<string, unknown>): Map<string, string> {
  const fields = new Map<string, string>()
  for (const [key, value] of Object.entries(record)) {
    for (const [innerKey, innerValue] of Object.entries(asObject(value) ?? { '': value })) {
      const parts = Array.isArray(innerValue) ? innerValue.map(toScalarText) : [toScalarText(innerValue ?? '')]
      if (!parts.includes(undefined)) fields.set(innerKey ? `${key}.${innerKey}` : key, parts.join('\n'))
    }
  }
  return fields
}

export function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    return asObject(JSON.parse(json))
  } catch {
    return undefined
  }
}

function asObject(value: unknown): Record<string, unknown> | undefined {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : undefined
}

export function toScalarText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
}
