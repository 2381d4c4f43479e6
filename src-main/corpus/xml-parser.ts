import type { SaxesParser } from 'saxes'

const MAX_DEPTH = 200

export interface XmlHandlers {
  /** `ancestors` are the names of the enclosing elements, outermost first. */
  onStartTag(name: string, attributes: Record<string, string>, ancestors: readonly string[]): void
  onText(onText: string, ancestors: readonly string[]): void
  onEndTag(name: string): void
  onError(problem: string, line: number): never
}

/** A streaming parser. It expands no entity that the document declares, and opens no external file. */
export async function createXmlParser(handlers: XmlHandlers): Promise<SaxesParser> {
  const parser = new (await import('saxes')).SaxesParser()
  const ancestors: string[] = []
  parser.on('error', (error) => handlers.onError(error.message.replace(/^[\d:]+ |\.$/g, ''), parser.line))
  parser.on('opentag', ({ name, attributes }) => {
    handlers.onStartTag(name, attributes, ancestors)
    if (ancestors.push(name) > MAX_DEPTH) parser.fail(`elements nest over ${MAX_DEPTH} deep`)
  })
  parser.on('text', (text) => handlers.onText(text, ancestors))
  parser.on('cdata', (text) => handlers.onText(text, ancestors))
  parser.on('closetag', ({ name }) => {
    ancestors.pop()
    handlers.onEndTag(name)
  })
  return parser
}
