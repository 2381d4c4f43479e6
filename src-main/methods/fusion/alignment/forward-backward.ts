import { type CsrMatrix, getRowCount } from '../../../math/csr-matrix'
import type { Chunk } from './anchors'
import { END_PROBABILITY, getJumpIndex, MAX_GAP, MAX_JUMP, START_PROBABILITY } from './jump-model'

const BUCKET_BITS = 4

/** One direction of the scaled forward-backward algorithm. */
interface Pass {
  readonly direction: 1 | -1
  /** The probability of entering a chain from this direction. */
  readonly entry: number
  /** Each anchor's forward or backward variable, relative to that of the NULL state (in no chain) at its token. */
  readonly mass: Float64Array
  /** Each token's scaling factor. */
  readonly scales: Float64Array
}

/** A parallel passage is a chain of anchors that are close on both sides. Chains may be in any order. */
export interface Lattice {
  readonly passes: readonly [forward: Pass, backward: Pass]
  /** For each anchor, the probability that it is in a chain. */
  readonly posteriors: Float32Array
}

export function runForwardBackward({ anchors, positionPrior }: Chunk, transitions: Float64Array): Lattice {
  const forward = runPass(anchors, transitions, 1, START_PROBABILITY * positionPrior, END_PROBABILITY)
  const backward = runPass(anchors, transitions, -1, END_PROBABILITY, START_PROBABILITY * positionPrior)
  const posteriors = new Float32Array(anchors.columns.length)
  let logScale = 0
  for (let token = 0; token < getRowCount(anchors); token++) {
    logScale += Math.log(backward.scales[token])
    const scale = Math.exp(logScale)
    for (let anchor = anchors.offsets[token]; anchor < anchors.offsets[token + 1]; anchor++) {
      posteriors[anchor] = (forward.mass[anchor] * backward.mass[anchor] * scale) / anchors.values[anchor]
    }
    logScale -= Math.log(forward.scales[token])
  }
  return { passes: [forward, backward], posteriors }
}

function runPass(anchors: CsrMatrix, transitions: Float64Array, direction: 1 | -1, entry: number, exit: number): Pass {
  const { offsets, columns: positions, values: emissions, columnCount } = anchors
  const length = getRowCount(anchors)
  const mass = new Float64Array(positions.length)
  const scales = new Float64Array(length)
  // The visited anchors, as one linked list per bucket of target positions, with the latest first.
  const heads = new Int32Array(((columnCount + 2 * MAX_JUMP) >> BUCKET_BITS) + 1).fill(-1)
  const next = new Int32Array(positions.length)
  const visitTimes = new Int32Array(positions.length)
  const gapScales = new Float64Array(MAX_GAP + 1)
  for (let time = 0; time < length; time++) {
    const token = direction > 0 ? time : length - 1 - time
    let nullMass = 1
    for (let anchor = offsets[token]; anchor < offsets[token + 1]; anchor++) {
      const position = positions[anchor]
      let sum = entry
      for (let bucket = position >> BUCKET_BITS; bucket <= (position + 2 * MAX_JUMP) >> BUCKET_BITS; bucket++) {
        for (let previous = heads[bucket]; previous >= 0; previous = next[previous]) {
          const gap = time - visitTimes[previous]
          if (gap > MAX_GAP) break
          const jump = (position - positions[previous]) * direction
          if (Math.abs(jump) <= MAX_JUMP) sum += mass[previous] * gapScales[gap] * transitions[getJumpIndex(gap, jump)]
        }
      }
      mass[anchor] = sum * emissions[anchor]
      nullMass += mass[anchor] * exit
    }
    for (let anchor = offsets[token]; anchor < offsets[token + 1]; anchor++) {
      const bucket = (positions[anchor] + MAX_JUMP) >> BUCKET_BITS
      next[anchor] = heads[bucket]
      visitTimes[anchor] = time
      heads[bucket] = anchor
    }
    const scale = (scales[token] = 1 / nullMass)
    for (let gap = MAX_GAP; gap > 1; gap--) gapScales[gap] = gapScales[gap - 1] * scale
    gapScales[1] = scale
  }
  return { direction, entry, mass, scales }
}
