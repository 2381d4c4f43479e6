import { getPrimaryLanguage } from '../../core/language-names'
import type { Grammar } from './grammar'

const GRAMMARS: ReadonlyMap<string, () => Promise<{ grammar: Grammar }>> = new Map([
  ['de', () => import('./german')],
  ['en', () => import('./english')],
  ['es', () => import('./spanish')],
  ['fr', () => import('./french')],
  ['it', () => import('./italian')],
  ['nl', () => import('./dutch')],
  ['pt', () => import('./portuguese')]
])

export async function loadGrammar(language: string): Promise<Grammar | undefined> {
  return (await GRAMMARS.get(getPrimaryLanguage(language))?.())?.grammar
}
