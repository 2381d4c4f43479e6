import { InputError } from '../../core/errors'
import { getPrimaryLanguage } from '../../core/language-names'
import type { ImportLog } from '../import-log'
import { TAG_SETS, UNIVERSAL_TAGS } from './tag-sets'

const MIN_WORDS_TO_CHECK = 50
const MAX_UNKNOWN_RATIO = 1 / 3

/** Maps one file's tags to Universal parts of speech. */
export class TagMap {
  private readonly rules: (readonly [pos: string, pattern: RegExp])[]
  private readonly posByTag = new Map<string, string | undefined>([
    ...UNIVERSAL_TAGS.map((tag) => [tag, tag] as const),
    ['CONJ', 'CCONJ']
  ])
  private wordCount = 0
  private unknownCount = 0

  constructor(
    private readonly language: string,
    private readonly log: ImportLog
  ) {
    this.rules = (TAG_SETS.get(getPrimaryLanguage(language)) ?? [])
      .flatMap((set) => Object.entries(set))
      .map(([pos, pattern]) => [pos, new RegExp(`^(?:${pattern})$`)])
  }

  /** Maps the first of a word's `tags` that is known. */
  mapToPos(...tags: string[]): string {
    const presentTags = tags.filter((tag) => tag !== '_' && tag !== '')
    if (presentTags.length === 0) return ''
    this.wordCount++
    for (const tag of presentTags) {
      if (!this.posByTag.has(tag)) this.posByTag.set(tag, this.matchRules(tag))
      const pos = this.posByTag.get(tag)
      if (pos !== undefined) return pos
    }
    this.unknownCount++
    this.log.recordRepair(`Words with a tag that is unknown for ${this.language} were tagged X`, presentTags[0])
    return 'X'
  }

  /** Rejects a file with too many unknown tags: a different tag set would yield few nouns, or wrong ones. */
  checkCoverage(file: string): void {
    if (this.wordCount < MIN_WORDS_TO_CHECK || this.unknownCount <= MAX_UNKNOWN_RATIO * this.wordCount) return
    const unknown = [...this.posByTag].filter(([, pos]) => pos === undefined).map(([tag]) => tag)
    throw new InputError(
      `${file}: tags such as ${unknown.slice(0, 5).join(', ')} are of no scheme known for ${this.language}. ` +
        'Check the order of the languages, or convert the tags to Universal POS tags (NOUN, VERB, ADJ).'
    )
  }

  private matchRules(tag: string): string | undefined {
    const rule = this.rules.find(([, pattern]) => pattern.test(tag))
    return rule?.[0] ?? (/^[\p{P}\p{S}]+$/u.test(tag) ? 'PUNCT' : undefined)
  }
}
