import type { TrustReport } from '../methods/fusion/trust-report'

export type { TrustReport }

export const UNTRUSTED_TITLE = 'This lexicon cannot be trusted'

/** `confidentWords` is omitted: in an untrusted run these are mostly words that both sides spell alike. */
export function formatComparability({ comparability }: TrustReport): string {
  return `The comparability of the two sides is ${comparability.toFixed(2)} out of 1.`
}
