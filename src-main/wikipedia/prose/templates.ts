import { getInlineTemplates } from './inline-templates'
import { replaceNested } from './nesting'

const BRACES = /(\{\{)|\}\}/g
const PARAMETER = /\{\{\{[^{}]*\}\}\}/g
const ARGUMENT = /(?:\[\[[^[\]]*\]\]|[^|])+/g
const ARGUMENT_NAME = /^([^[<=]*)=/
/** Longer templates cannot be part of a sentence. */
const MAX_INLINE_LENGTH = 5000

export function removeTemplates(text: string, wikiCode: string): string {
  const renderers = getInlineTemplates(wikiCode)
  return replaceNested(text.replace(PARAMETER, ''), BRACES, (content) => {
    if (content.length > MAX_INLINE_LENGTH) return ''
    const [head = ''] = /^[^|:]{0,30}/.exec(content) ?? []
    const render = renderers.get(head.trim().toLowerCase())
    if (render === undefined) return ''
    const values: string[] = []
    const named = new Map<string, string>()
    for (const argument of content.slice(head.length + 1).match(ARGUMENT) ?? []) {
      const name = ARGUMENT_NAME.exec(argument)?.[1]
      const value = argument.slice(name === undefined ? 0 : name.length + 1).trim()
      if (name === undefined || /^\s*\d\s*$/.test(name)) values.push(value)
      else named.set(name.trim(), value)
    }
    return render(values, named) ?? ''
  })
}
