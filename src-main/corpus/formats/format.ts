import type { CorpusMetadata } from '../../core/corpus-metadata'
import type { BySide, Side } from '../../core/sides'
import type { Document, DocumentGroup } from '../document'
import type { CorpusFile } from '../files'
import type { ImportLog } from '../import-log'
import type { CorpusSource } from '../source'

/** A `CorpusSource` whose files have been listed, and whose `pairsFile` has been read into `pairs`. */
export interface ResolvedSource extends CorpusSource {
  /** The files of pairs, or the files of each side. */
  readonly files: readonly (readonly CorpusFile[])[]
  /** Names of the files in the directories that the format does not read. */
  readonly ignored: readonly string[]
  /** At least one side is a directory. */
  readonly isDirectory: boolean
  /** Both languages are in one directory, so `files` lists it twice unless the format is bilingual. */
  readonly isSharedDirectory: boolean
  readonly languages: BySide<string>
  readonly encodings: BySide<string>
}

export interface Format {
  readonly name: string
  /** Increment when this format's output changes. The corpora of other formats keep their keys. */
  readonly version?: number
  /** 1 for a file of pairs, 2 if each language has separate files. */
  readonly pathCount: 1 | 2
  /** A file has this format if it has one of `extensions`, or if its base name matches `namePattern`. */
  readonly extensions: readonly string[]
  readonly namePattern?: RegExp
  /** Whether it pairs by name: it then accepts directories and a list of pairs, and file names affect the output. */
  readonly pairsByName?: boolean
  /** A translator's file, whose units name their languages. A directory of such files is read as one corpus. */
  readonly isBilingual?: boolean
  /** At least one side is read by a `readCollection`, so documents are paired by id rather than by file. */
  readonly isCollection?: boolean
  /** Whether the name of a single file affects the output; by default, whether it `pairsByName`. */
  readonly usesFileNames?: boolean
  /** Approximate ratio of text bytes to file bytes; 1 by default. */
  readonly textRatio?: number
  /** Reads only the start of the files. */
  detectAnnotation?(source: ResolvedSource): Promise<CorpusMetadata['annotation']>
  /** The language tags near the start of each file, the original's first. */
  readLanguageTags?(source: ResolvedSource): Promise<string[]>
  read(source: ResolvedSource, log: ImportLog): AsyncIterable<DocumentGroup>
  /** For a format of pairs: reads a `file` that holds only the documents of `side`. A missing id is ''. */
  readCollection?(file: string, source: ResolvedSource, side: Side, log: ImportLog): AsyncIterable<Document>
}
