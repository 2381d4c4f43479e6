import type { Annotator } from '../annotator'
import { CODE_MASK } from '../filter/code-spans'

const SEPARATOR = new RegExp(String.raw`[\s${CODE_MASK}]+`)

/** For pretokenised text: lemmas separated by white space, one sentence per line. */
export const tokensAnnotator: Annotator = {
  charactersPerTask: 40e6,
  memory: 400e6,
  identify: async () => null,

  async *annotate(documents, _, writer) {
    for (const document of documents) {
      writer.startDocument(document.id, document.text)
      let start = 0
      for (const line of document.prose.split('\n')) {
        for (const form of line.split(SEPARATOR)) if (form !== '') writer.addToken(writer.internType(form))
        writer.endSentence(start, start + line.length)
        start += line.length + 1
      }
      yield document.text.length
    }
  }
}
