import { isLanguageLabel } from '../core/language-names'
import { isWordTable, type ReadOptions, type Role, TABLE_ROLES, type TableKind } from './table-options'

type RoleMatch = { role: Role; priority: number }

const TEXT_QUALIFIER = /\b(text|content|body|sentence|segment)\b/g
const FILE_QUALIFIER = /\b(document|file|filename|path|name)\b/g
const SIDE_NAME = /\b(source|src|original|target|tgt|trg|translation)\b/g
const WORD_QUALIFIER =
  /\(.*\)|(?<=\S) ?(words?|terms?|text|lemmas?)(?![a-z])|\b(word|term|text) (?=\D)|(?<!\d|^(l|word|term|source|src|query) ?)\d+$/g

/** Of several names for one role, the highest priority wins. A role may be qualified by the kind of file. */
const ROLE_PATTERNS: readonly (readonly [role: Role, priority: number, pattern: RegExp, kinds?: RegExp])[] = [
  ['word', 0, /^(stop( ?list)?|words?|terms?)$/, /word-list/],
  ['source', 0, /^(source|src|original)$/],
  ['source', 0, /^(query|head|word|term|lemma|foreign)$/, /lexicon|ranking/],
  ['source', -2, /^((source|src) ?lang(uage)?|from|sl|l1)$/, /lexicon|ranking/],
  ['target', 0, /^(target|tgt|trg|translations?|equivalents?)( translations?)?$/],
  ['target', 1, /^gold( ?target| ?translations?)?$/, /lexicon/],
  ['target', 1, /^(cand(idates?)?|pred(ictions?|icted)?|hyp(othesis)?|top)( ?target| ?translations?)?$/, /ranking/],
  ['target', -1, /^(gold|cand(idates?)?|pred(ictions?|icted)?|hyp(othesis)?)$/, /lexicon|ranking/],
  ['target', -2, /^((target|tgt|trg) ?lang(uage)?|to|tl|l2)$/, /lexicon|ranking/],
  ['rank', 0, /^(rank|position)$/],
  ['score', 0, /^(score|similarity|sim|cosine|probability|prob|csls)$/],
  ['score', -1, /^(confidence|conf|weight)$/],
  ['distance', 0, /^(distance|dist)$/],
  ['status', 0, /^(status|decision)$/],
  ['id', 0, /^(id|key|pair ?id)$/]
]

export const swapRole = (role: Role): Role =>
  role.replace(/source|target/, (side) => (side === 'source' ? 'target' : 'source')) as Role

/** Lower case, with single spaces between words, and in a word table without qualifiers such as `word` or `(1)`. */
export function normaliseName(name: string, kind: TableKind): string {
  const spaced = name.slice(0, 60).replace(/(?<=\p{Ll})(?=Text|Title)|[_."#:-]/gu, ' ')
  const text = spaced.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim()
  return text.replace(isWordTable(kind) ? WORD_QUALIFIER : /[()]/g, '').trim()
}

/** The role of the column for the language that `label` names, if it names one of two different `languages`. */
function matchLanguage(label: string, kind: TableKind, { languages }: ReadOptions): RoleMatch | undefined {
  if (!languages || languages[0] === languages[1]) return undefined
  const code = label.replace(SIDE_NAME, '').trim().replace(/ +/g, '-')
  const isExact = languages.includes(code)
  // Of two varieties of one language, the exact code matches, or else the more general one.
  const varieties = languages.filter((language) => isLanguageLabel(code, language)).sort((a, b) => a.length - b.length)
  const side = languages.indexOf(isExact ? code : (varieties[0] ?? ''))
  if (side < 0) return undefined
  return { role: side === 0 ? 'source' : 'target', priority: isWordTable(kind) ? 0 : isExact ? 2 : 1 }
}

function matchRoleName(label: string, kind: TableKind, { swapSides }: ReadOptions): RoleMatch {
  const entry = ROLE_PATTERNS.find(([, , pattern, kinds = /./]) => kinds.test(kind) && pattern.test(label))
  const [role, priority] = entry ?? ['-', 0]
  return { role: swapSides ? swapRole(role) : role, priority }
}

/** Reads a name such as `Target text`, `title_en` or `translation.de`. */
function matchName(name: string, kind: TableKind, options: ReadOptions): RoleMatch {
  const text = normaliseName(name, kind)
  if (text === 'name' && kind === 'corpus') return { role: 'id', priority: 0 }
  const qualifiers = isWordTable(kind) ? [] : [TEXT_QUALIFIER, FILE_QUALIFIER, /\btitle\b/]
  const [isText = 0, isFile = 0, isTitle] = qualifiers.map((qualifier) => Number(text.search(qualifier) >= 0))
  const label = qualifiers.reduce((rest, qualifier) => rest.replace(qualifier, '').trim(), text)
  const { role, priority } = matchLanguage(label, kind, options) ?? matchRoleName(label, kind, options)
  const knownRole = TABLE_ROLES[kind].find((candidate) => candidate === (isTitle ? `${role}-title` : role))
  // `source_text` outranks `source`, which may be the row's provenance, and that outranks `source_file`.
  return { role: knownRole ?? '-', priority: priority + 3 * (isText - isFile) }
}

/** Only a word table may repeat a role, as in `target 1, target 2`. */
export function matchRoles(names: readonly string[], kind: TableKind, options: ReadOptions): Role[] {
  const matches = names.slice(0, 1000).map((name) => matchName(name, kind, options))
  return matches.map(({ role, priority }, column) => {
    const firstColumn = matches.findIndex((match) => match.role === role && match.priority === priority)
    const isRepeated = firstColumn < column && (role === 'source' || !isWordTable(kind))
    return isRepeated || matches.some((match) => match.role === role && match.priority > priority) ? '-' : role
  })
}

export const hasSides = (roles: readonly Role[]): boolean => roles.includes('source') && roles.includes('target')
