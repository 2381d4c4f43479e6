import path from 'node:path'
import { InputError } from '../../core/errors'
import type { Side } from '../../core/sides'
import { readText } from '../../io/text-file'
import type { Document, DocumentGroup } from '../document'
import type { ExtractedDocument } from '../documents/extracted-document'
import { unwrapText } from '../documents/unwrap'
import { type CorpusFile, getExtension, isPretokenised } from '../files'
import { countGroups, type ImportLog } from '../import-log'
import { stripExtension } from '../pairing/match-names'
import { pairFiles } from '../pairing/pair-files'
import type { Format } from './format'

type Reader = (file: string, encoding: string) => Promise<ExtractedDocument>

const MAX_FILE_BYTES = 500e6
const SCANNED_PDFS = 'PDFs that hold only pictures and need text recognition (OCR)'

const readHtml: Reader = async (file, encoding) => (await import('../documents/html')).readHtml(file, encoding)
const readPlainText: Reader = async (file, encoding) => ({ title: '', text: await readText(file, encoding) })
const readWrappedText: Reader = async (file, encoding) => ({
  title: '',
  text: unwrapText(await readText(file, encoding))
})
const READERS: ReadonlyMap<string, Reader> = new Map([
  ['docx', async (file) => (await import('../documents/docx/read-docx')).readDocx(file)],
  ['pdf', async (file) => (await import('../documents/pdf/read-pdf')).readPdf(file)],
  ['html', readHtml],
  ['htm', readHtml],
  ['xhtml', readHtml]
])

export const documentsFormat: Format = {
  name: 'documents',
  version: 2,
  pathCount: 2,
  extensions: [...READERS.keys()],
  pairsByName: true,

  async *read(source, log): AsyncGenerator<DocumentGroup> {
    const groups = pairFiles(source, log)
    log.expectedCounts = countGroups(groups)
    for (const files of groups) {
      const readSide = async (side: Side): Promise<Document | undefined> =>
        files[side] && readDocument(files[side], source.encodings[side], log)
      yield [await readSide(0), await readSide(1)]
    }
  }
}

export async function readDocument(file: CorpusFile, encoding: string, log: ImportLog): Promise<Document> {
  if (file.bytes > MAX_FILE_BYTES) throw new InputError(`${file.path}: over 500 MB is past the limit. Split it.`)
  const extension = getExtension(file.name)
  const read = READERS.get(extension) ?? (isPretokenised([file]) ? readPlainText : readWrappedText)
  const { title, text, omissions = [] } = await read(file.path, encoding)
  const name = stripExtension(file.name)
  if (extension === 'pdf' && text.trim() === '')
    return { name: file.name, title: '', text: '', skipReason: SCANNED_PDFS }
  for (const reason of omissions) log.recordSkip(reason, file.name)
  return { name, title: title.trim() || path.posix.basename(name), text }
}
