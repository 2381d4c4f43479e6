import { maskCode } from './code-spans'
import { splitWords } from './passages'

const MIN_NEAR_COPY_WORDS = 5
const MIN_BIGRAM_CONTAINMENT = 0.7
/** A word in lower case, and later an option, an operand in angle brackets, a path or a pipe. */
const COMMAND = /^(?:[#%>] )?[a-z][\w.+-]*(?: [^\n]{0,200})? [[(]*(?:--?[a-zA-Z[]|<\S|[~.]*\/\w|\| )/
const MAX_COMMAND_WORDS = 5

/** Finds passages that also occur in `partnerText`, the other side of the pair. Indexes are built lazily. */
export class CopyDetector {
  private lines: ReadonlySet<string> | undefined
  private bigrams: ReadonlySet<string> | undefined
  private commands: ReadonlySet<string | undefined> | undefined

  constructor(private readonly partnerText: string) {}

  isExactCopy(text: string): boolean {
    this.lines ??= new Set(this.partnerText.split('\n'))
    return this.lines.has(text)
  }

  /** Also true of a near-duplicate, by containment of word bigrams. */
  isCopy(text: string): boolean {
    if (this.isExactCopy(text)) return true
    const bigrams = listBigrams(text)
    if (bigrams.length + 1 < MIN_NEAR_COPY_WORDS) return false
    const partnerBigrams = (this.bigrams ??= new Set(listBigrams(this.partnerText)))
    return bigrams.filter((bigram) => partnerBigrams.has(bigram)).length >= MIN_BIGRAM_CONTAINMENT * bigrams.length
  }

  /** A shell line or a synopsis that both sides have, apart from its operands: `git reflog show <ref>`. */
  isSharedCommand(text: string): boolean {
    const command = parseCommand(text)
    if (command === undefined) return false
    this.commands ??= new Set(this.partnerText.split('\n').map(parseCommand))
    return this.commands.has(command)
  }
}

/** The words of `line` outside its options and operands, if it has the form of a command. */
function parseCommand(line: string): string | undefined {
  if (!COMMAND.test(line)) return undefined
  const words = maskCode(line, () => false).match(/\p{L}[\p{L}-]*/gu) ?? []
  return words.length <= MAX_COMMAND_WORDS ? words.join(' ') : undefined
}

function listBigrams(text: string): string[] {
  const words = splitWords(text.toLowerCase())
  return words.slice(1).map((word, index) => `${words[index]} ${word}`)
}
