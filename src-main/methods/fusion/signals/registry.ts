import type { Signal } from '../signal'
import { context } from './context'
import { documents } from './documents'
import { embeddings } from './embeddings'
import { frequency } from './frequency'
import { leftovers } from './leftovers'
import { numbers } from './numbers'
import { passages } from './passages'
import { relatives } from './relatives'
import { spelling } from './spelling'
import { wordClass } from './word-class'

export const SIGNALS = {
  documents,
  spelling,
  frequency,
  context,
  passages,
  leftovers,
  relatives,
  'word-class': wordClass,
  embeddings,
  numbers
} as const satisfies Record<string, Signal>

export type SignalName = keyof typeof SIGNALS

export const SIGNAL_NAMES = Object.keys(SIGNALS) as SignalName[]
