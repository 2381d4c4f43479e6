import { getRowCount } from '../../../math/csr-matrix'
import type { SparseAccumulator } from '../../../math/sparse-accumulator'
import type { Chunk } from './anchors'
import type { Lattice } from './forward-backward'
import { getJumpIndex, MAX_GAP, MAX_JUMP } from './jump-model'

const MIN_ANCHOR_POSTERIOR = 0.05
/** Unnormalised probability of a NULL alignment. */
const NULL_WEIGHT = 0.5
/** The discount of a target position that another token's anchor covers. */
const COVERAGE_PENALTY = 0.9
const MIN_LINK_POSTERIOR = 0.005
const MAX_LINKS_PER_TOKEN = 8
/** The scan in each direction stops once the posteriors of the visited anchors sum to this. */
const MAX_ANCHOR_MASS = 2.5

/**
 * Adds one row per source token to `links`: the posterior of its alignment to each target word. It uses the anchors
 * before and after the token and leaves out the token's own, so that no lexicon entry reinforces itself.
 */
export function addLinkPosteriors(
  { anchors, targetStart }: Chunk,
  { passes, posteriors }: Lattice,
  transitions: Float64Array,
  targetText: Int32Array,
  links: SparseAccumulator
): void {
  const { offsets, columns: positions, columnCount: targetLength } = anchors
  const length = getRowCount(anchors)
  const coverage = new Float32Array(targetLength)
  // The anchors that reach MIN_ANCHOR_POSTERIOR, by token.
  const active = new Int32Array(positions.length)
  const activeOffsets = new Int32Array(length + 1)
  for (let token = 0, count = 0; token < length; activeOffsets[++token] = count) {
    for (let anchor = offsets[token]; anchor < offsets[token + 1]; anchor++) {
      if (posteriors[anchor] >= MIN_ANCHOR_POSTERIOR) active[count++] = anchor
    }
  }
  const addCoverage = (token: number, sign: number): void => {
    for (let index = activeOffsets[token]; index < activeOffsets[token + 1]; index++) {
      coverage[positions[active[index]]] += sign * posteriors[active[index]]
    }
  }
  for (let token = 0; token < length; token++) addCoverage(token, 1)

  const messages = [new Float64Array(targetLength), new Float64Array(targetLength)]
  const [alpha, beta] = messages
  const [forward, backward] = passes
  const reachable = new Int32Array(targetLength)
  const lastVisitor = new Int32Array(targetLength).fill(-1)
  for (let token = 0; token < length; token++) {
    let count = 0
    for (let pass = 0; pass < 2; pass++) {
      const { direction, mass, scales } = passes[pass]
      const sums = messages[pass]
      for (let gap = 1, scale = 1, anchorMass = 0; gap <= MAX_GAP && anchorMass < MAX_ANCHOR_MASS; gap++) {
        const neighbour = token - gap * direction
        if (neighbour < 0 || neighbour >= length) break
        scale *= scales[neighbour]
        for (let index = activeOffsets[neighbour]; index < activeOffsets[neighbour + 1]; index++) {
          const origin = positions[active[index]]
          const weight = mass[active[index]] * scale
          const end = Math.min(targetLength, origin + MAX_JUMP + 1)
          anchorMass += posteriors[active[index]]
          for (let position = Math.max(0, origin - MAX_JUMP); position < end; position++) {
            if (lastVisitor[position] !== token) lastVisitor[(reachable[count++] = position)] = token
            sums[position] += weight * transitions[getJumpIndex(gap, (position - origin) * direction)]
          }
        }
      }
    }
    addCoverage(token, -1)
    let total = NULL_WEIGHT
    for (let index = 0; index < count; index++) {
      const position = reachable[index]
      const pathMass = alpha[position] * (beta[position] + backward.entry) + forward.entry * beta[position]
      // From here on, `alpha` holds the unnormalised posterior.
      total += alpha[position] = pathMass * (1 - COVERAGE_PENALTY * Math.min(1, coverage[position]))
    }
    addCoverage(token, 1)
    for (let index = 0; index < count; index++) {
      const position = reachable[index]
      const weight = alpha[position]
      if (weight > MIN_LINK_POSTERIOR * total) links.add(targetText[targetStart + position], weight / total)
      alpha[position] = beta[position] = 0
    }
    links.endRow(MAX_LINKS_PER_TOKEN)
  }
}
