import { closest } from 'fastest-levenshtein'
import { InputError } from './errors'

/** "Unknown method "respons-bc". Did you mean "response-bc"? ..." */
export function createUnknownNameError(kind: string, name: string, known: readonly string[]): InputError {
  const unknown = `Unknown ${kind} "${name}".`
  if (known.length === 0) return new InputError(`${unknown} There is none yet.`)
  return new InputError(`${unknown} Did you mean "${closest(name, known)}"? Choices: ${known.join(', ')}.`)
}
