import { type BySide, mapSides, SIDES } from '../core/sides'
import { previewTable } from '../io/preview-table'
import type { TablePreview } from '../io/table-options'
import { detectLanguages } from './detect-languages'
import type { Document, DocumentGroup } from './document'
import { csvFormat } from './formats/csv'
import { wikiExtractorFormat } from './formats/wikiextractor'
import { countGroups, type DocumentCounts, ImportLog, type ImportSummary } from './import-log'
import { openSources, type ReadableSource } from './open-sources'
import { pairFiles } from './pairing/pair-files'
import { readSource } from './read-source'
import type { CorpusSpec } from './source'

const EXCERPT_LENGTH = 600

/** `text` is truncated to `EXCERPT_LENGTH`. */
export type Excerpt = Pick<Document, 'name' | 'title' | 'text'>

export type SourcePreview = ImportSummary & {
  readonly format: string
  /** As requested, or as the files declare them where the request has ''. */
  readonly languages: BySide<string>
  /** The first given pairs, each with the name of its source document. */
  readonly pairs: readonly { readonly name: string; readonly sides: BySide<Excerpt> }[]
  /** The first documents of each side that have no given partner. */
  readonly unpairedDocuments: BySide<readonly Excerpt[]>
  /** Of the whole source, if they are known without reading it all. They may then include empty documents. */
  readonly counts?: DocumentCounts
  /** For directories, all paired files. Extended with manual pairs, they become a source's `pairs`. */
  readonly filePairs: readonly BySide<string>[]
  /** If false, the source has more documents, which `skipped` and `mended` do not cover. */
  readonly complete: boolean
  /** For a CSV, TSV or XLSX file of pairs. If it has a `problem`, the import would be refused and nothing is read. */
  readonly table?: TablePreview
}

/** Up to `count` pairs of each source, as many unpaired documents a side, and what an import would skip. */
export async function previewCorpus(spec: CorpusSpec, count: number = 5): Promise<SourcePreview[]> {
  const previews: SourcePreview[] = []
  const languages = await detectLanguages(spec)
  for (const source of await openSources({ ...spec, languages }))
    previews.push({ languages, ...(await previewSource(source, count)) })
  return previews
}

async function previewSource(readable: ReadableSource, count: number): Promise<Omit<SourcePreview, 'languages'>> {
  const { source, format } = readable
  const log = new ImportLog()
  const tableOptions = { ...source, encoding: source.encodings[0] }
  const table = format === csvFormat ? await previewTable(source.path, 'corpus', tableOptions) : undefined
  if (table?.problem) log.addNote(table.problem)
  const groups: DocumentGroup[] = []
  const pairs: SourcePreview['pairs'][number][] = []
  const unpairedDocuments = mapSides((): Excerpt[] => [])
  let complete = true
  for await (const group of table?.problem ? [] : readSource(readable, log)) {
    const [first, second] = group.map((document) => document && createExcerpt(document))
    complete = (first && second ? pairs.length < count : true) && groups.length < 3 * count
    if (!complete) break
    groups.push(group)
    if (first && second) pairs.push({ name: first.name, sides: [first, second] })
    else for (const side of SIDES) if (group[side]) unpairedDocuments[side].push(createExcerpt(group[side]))
  }
  const pairsFiles = source.isDirectory && format.pairsByName && !format.isCollection && format !== wikiExtractorFormat
  const files = pairsFiles ? pairFiles(source, new ImportLog()) : []
  return {
    format: format.name,
    pairs,
    unpairedDocuments: mapSides((side) => unpairedDocuments[side].slice(0, count)),
    counts: complete ? countGroups(groups) : log.expectedCounts,
    filePairs: files.flatMap(([first, second]) => (first && second ? [[first.name, second.name] as const] : [])),
    complete,
    table,
    ...log.getSummary()
  }
}

function createExcerpt({ name, title, text }: Document): Excerpt {
  const isShort = text.length <= EXCERPT_LENGTH
  return { name, title, text: isShort ? text : `${text.slice(0, EXCERPT_LENGTH).replace(/\p{Cs}$/u, '')}…` }
}
