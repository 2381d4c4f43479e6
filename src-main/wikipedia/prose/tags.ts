/** Elements whose content is neither prose nor wikitext, so they are removed first. */
const OPAQUE =
  'ref|references|math|chem|ce|gallery|timeline|imagemap|score|graph|hiero|mapframe|maplink|syntaxhighlight|source|' +
  'pre|poem|inputbox|categorytree|templatedata|includeonly|indicator|nowiki'
const OPENING_TAG = new RegExp(`<!--|<(${OPAQUE})(?:[\\s/][^<>]*)?>`, 'gi')
const BLOCK_TAG = /<\/?(?:p|div|blockquote|center|li|[uod]l|h\d|hr)(?:[\s/][^<>]*)?>/gi
const OTHER_TAG = /<\/?[a-z][a-z\d]*(?:[\s/][^<>]*)?>/gi

/** Removes comments, references, formulas and similar. Markup inside `nowiki` is escaped as entities. */
export function removeOpaque(text: string): string {
  const unclosedNames = new Set<string>()
  let output = ''
  let cursor = 0
  OPENING_TAG.lastIndex = 0
  for (let match; (match = OPENING_TAG.exec(text)); OPENING_TAG.lastIndex = cursor) {
    output += text.slice(cursor, match.index)
    cursor = match.index + match[0].length
    const name = match[1]?.toLowerCase()
    if (match[0].endsWith('/>') || unclosedNames.has(name)) continue
    const closing = name === undefined ? /-->|$/g : new RegExp(`</${name}\\s*>`, 'gi')
    closing.lastIndex = cursor
    const end = closing.exec(text)
    if (end === null) {
      unclosedNames.add(name)
      continue
    }
    if (name === 'nowiki')
      output += text
        .slice(cursor, end.index)
        .replace(/[[\]{}<>'|*#=_]/g, (character) => `&#${character.charCodeAt(0)};`)
    cursor = closing.lastIndex
  }
  return output + text.slice(cursor)
}

/** Removes the tags and keeps their content. */
export function removeTags(text: string): string {
  return text
    .replace(/<\/?br\b[^<>]*>/gi, ' ')
    .replace(BLOCK_TAG, '\n\n')
    .replace(OTHER_TAG, '')
}

const TABLE_DELIMITER = /^[ \t:]*(\{\|)|(<table\b)|^[ \t]*\|\}|<\/table\s*>|^(?===)/gim

/** A table that a template was to close ends at the next heading. */
export function removeTables(text: string): string {
  let output = ''
  let cursor = 0
  let depth = 0
  for (const match of text.matchAll(TABLE_DELIMITER)) {
    if (depth === 0) output += text.slice(cursor, match.index)
    cursor = match.index + match[0].length
    if (match[0] === '') depth = 0
    else depth = Math.max(0, depth + ((match[1] ?? match[2]) ? 1 : -1))
  }
  return depth === 0 ? output + text.slice(cursor) : output
}
