import { replaceNested } from './nesting'

const BRACES = /(-\{)|\}-/g
const SIMPLIFIED = ['zh-cn', 'zh-hans', 'zh-sg', 'zh-my']
const TRADITIONAL = ['zh-tw', 'zh-hant', 'zh-hk', 'zh-mo']
const FLAGS = /^\s*([A-Z-]?(?:\s*;\s*[A-Z-])*|(?:zh[a-z-]*;?)+)\s*\|/
/** These flags add, remove or describe a rule, or set the title, and show no text. */
const HIDDEN_FLAGS = /[HTDN-]/
const RULE = /(?:^|;)\s*(?:[^;:=]{1,100}=>\s*)?([a-z]{2,3}(?:-[a-z]{2,4})?)\s*:/i

/** Resolves `-{zh-hans:软件;zh-hant:軟體}-` to the wording of `language`; plain `zh` is simplified. */
export function resolveVariants(text: string, language: string): string {
  const isTraditional = TRADITIONAL.some((variant) => language.startsWith(variant))
  const preferred = [language, ...(isTraditional ? [...TRADITIONAL, ...SIMPLIFIED] : [...SIMPLIFIED, ...TRADITIONAL])]
  // Plain `zh` denotes the unconverted text, so it has the lowest priority.
  if (language === 'zh') preferred.shift()
  return replaceNested(text, BRACES, (content) => {
    const flags = FLAGS.exec(content)
    if (flags && !flags[1].startsWith('zh') && HIDDEN_FLAGS.test(flags[1])) return ''
    const body = content.slice(flags?.[0].length ?? 0)
    const [prefix, ...rules] = body.split(RULE)
    if (prefix !== '' || rules.length === 0 || !/^(zh|sr|kk|ku|uz)\b/i.test(rules[0])) return body
    const variants = rules.map((part, index) => (index % 2 === 0 ? part.toLowerCase() : ''))
    const ruleIndex = preferred.map((variant) => variants.indexOf(variant)).find((index) => index >= 0) ?? 0
    return rules[ruleIndex + 1].trim().replace(/;$/, '')
  })
}
