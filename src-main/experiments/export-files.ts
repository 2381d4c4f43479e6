import type { EChartsOption } from 'echarts'
import { InputError } from '../core/errors'
import { type FigureSize, renderFigure } from '../export/figure'
import { serialiseLexicon } from '../export/lexicon-file'
import { serialiseTable } from '../export/table-file'
import { applyFormatDefaults } from '../glossary/format-lexicon'
import { type LexiconRequest, readLexicon } from '../glossary/lexicon'
import { writeFileAtomically } from '../io/atomic-write'
import type { Session } from '../pipeline/session'
import { CHART_WIDTH, getExportHeight } from '../presentation/chart-parts'
import {
  FIGURE_FORMATS,
  type FigureFormat,
  getFileFormat,
  LEXICON_FORMATS,
  type LexiconFormat,
  TABLE_FORMATS,
  type TableFormat
} from '../presentation/formats'
import type { TableModel } from '../presentation/table'
import { checkOutput, listWorkspaceInputs } from './check-output'

interface Destination<Format> {
  readonly file: string
  /** Inferred from the extension of `file` by default. */
  readonly format?: Format
}

export type TableExport = Destination<TableFormat> & { readonly table: TableModel }
type FigureExport = Destination<FigureFormat> & Partial<FigureSize> & { readonly option: EChartsOption }
type LexiconExport = Destination<LexiconFormat> & LexiconRequest

function resolveFormat<Format extends string>(
  { file, format }: Destination<Format>,
  formats: Readonly<Record<Format, readonly string[]>>
): Format {
  const resolved = format ?? getFileFormat(file, formats)
  if (resolved !== undefined) return resolved
  const extensions = Object.values<readonly string[]>(formats).map(([extension]) => `.${extension}`)
  throw new InputError(`${file}: its name does not say what to write. End it in one of ${extensions.join(', ')}.`)
}

async function writeOutput({ workspace }: Session, file: string, content: string | Uint8Array): Promise<void> {
  await checkOutput(file, await listWorkspaceInputs(workspace))
  await writeFileAtomically(file, content)
}

/** `tableText` gives the same content as a string. */
export async function exportTable(session: Session, request: TableExport): Promise<void> {
  await writeOutput(session, request.file, await serialiseTable(request.table, resolveFormat(request, TABLE_FORMATS)))
}

export async function exportFigure(session: Session, request: FigureExport): Promise<void> {
  const { file, option, width = CHART_WIDTH, height = getExportHeight(option) } = request
  await writeOutput(
    session,
    file,
    await renderFigure(option, resolveFormat(request, FIGURE_FORMATS), { width, height })
  )
}

/** A file whose extension names no format is TSV. Returns the number of entries. */
export async function exportLexicon(session: Session, request: LexiconExport): Promise<number> {
  const format = request.format ?? getFileFormat(request.file, LEXICON_FORMATS) ?? 'tsv'
  const lexicon = await readLexicon(session, applyFormatDefaults(request, format))
  await writeOutput(session, request.file, await serialiseLexicon(lexicon, format))
  return lexicon.entries.length
}

/** Exports each word's top candidate, with the decisions on the run's corpus. Returns the number of entries. */
export function exportGlossary(session: Session, request: LexiconExport): Promise<number> {
  return exportLexicon(session, { top: 1, ...request })
}
