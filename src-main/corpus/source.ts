import type { BySide } from '../core/sides'
import type { TableOptions } from '../io/table-options'

/** Input files that contain documents in two languages. */
export type CorpusSource = {
  /** One file of pairs, one directory of both languages, or, with `targetPath`, the source side as a file or directory. */
  readonly path: string
  readonly targetPath?: string
  /** Detected from the file names by default. */
  readonly format?: string
  /** One encoding for all files, or the source's and the target's separated by a comma. */
  readonly encoding?: string
  /** Explicit pairs: of files by relative path, or else of documents by id or title. They replace the pairing by name. */
  readonly pairs?: readonly BySide<string>[]
  /** A two-column table to read `pairs` from. */
  readonly pairsFile?: string
  readonly pairsOptions?: TableOptions
  /** For a CSV, TSV or XLSX file, as in `TableOptions`. */
  readonly columns?: string
  readonly header?: number
  /** For one file of pairs: exchanges the two texts, unless its columns or units are chosen by language. */
  readonly swapSides?: boolean
}

/** The argument of the import stage. Several sources are merged in their order. */
export type CorpusSpec = {
  readonly languages: BySide<string>
  readonly sources: readonly CorpusSource[]
}
