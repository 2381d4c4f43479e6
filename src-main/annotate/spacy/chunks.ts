export interface TextChunk {
  readonly start: number
  readonly text: string
}

/** The parser's memory grows with the length of a text, and Japanese's tokeniser refuses one of over 48 KB. */
const MAX_CHUNK_LENGTH = 5000
const LAST_SENTENCE_END = /^.*(?:[.!?]\s|[。！？])/su
const LAST_SPACE = /^.*\s/su

/** Splits `text` into paragraphs, and those over `MAX_CHUNK_LENGTH` at a sentence end or else at a space. */
export function splitIntoChunks(text: string): TextChunk[] {
  const chunks: TextChunk[] = []
  for (const { 0: paragraph, index } of text.matchAll(/\S[^\n]*/g)) {
    for (let offset = 0; offset < paragraph.length;) {
      let chunk = paragraph.slice(offset, offset + MAX_CHUNK_LENGTH)
      if (offset + chunk.length < paragraph.length) {
        chunk = (LAST_SENTENCE_END.exec(chunk) ?? LAST_SPACE.exec(chunk))?.[0] ?? chunk.replace(/[\uD800-\uDBFF]$/, '')
      }
      chunks.push({ start: index + offset, text: chunk })
      offset += chunk.length
    }
  }
  return chunks
}
