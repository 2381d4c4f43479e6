/** MediaWiki's limit on expansion depth. */
const MAX_DEPTH = 100

/**
 * Replaces each bracketed span by `render(content)`, innermost first. `brackets` captures opening brackets in group 1.
 * An unmatched bracket is dropped and its text kept, so one markup error does not affect the remaining text.
 */
export function replaceNested(text: string, brackets: RegExp, render: (content: string) => string): string {
  const stack: string[] = []
  let current = ''
  let cursor = 0
  brackets.lastIndex = 0
  for (let match; (match = brackets.exec(text)); cursor = match.index + match[0].length) {
    current += text.slice(cursor, match.index)
    if (match[1] !== undefined) {
      stack.push(current)
      current = ''
    } else if (stack.length > 0) current = `${stack.pop()}${stack.length < MAX_DEPTH ? render(current) : ''}`
  }
  return stack.join('') + current + text.slice(cursor)
}
