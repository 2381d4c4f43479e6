import type { Document } from '../document'

export interface ExtractedDocument extends Pick<Document, 'title' | 'text'> {
  /** One plural noun phrase for each item of content that could not be read, as `ImportLog.recordSkip` takes it. */
  readonly omissions?: readonly string[]
}
