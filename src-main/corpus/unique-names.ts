const INITIAL_CAPACITY = 1 << 10

/** Makes the names of one side's documents unique, since a decision on a pair refers to its documents by name. */
export class UniqueNames {
  /** An open-addressing set of hashes, with 0 for a free slot. A `Set` of millions of names takes ten times the memory. */
  private hashes = new Float64Array(INITIAL_CAPACITY)
  private count = 0
  private readonly lastSuffixes = new Map<string, number>()

  /** `name` at its first use, and then `name (2)`, `name (3)` and so on. */
  claimName(name: string): string {
    let candidate = name
    while (!this.addHash(hashName(candidate))) {
      const suffix = (this.lastSuffixes.get(name) ?? 1) + 1
      this.lastSuffixes.set(name, suffix)
      candidate = `${name} (${suffix})`
    }
    return candidate
  }

  /** False if `hash` is present already. */
  private addHash(hash: number): boolean {
    const slot = findSlot(this.hashes, hash)
    if (this.hashes[slot] === hash) return false
    this.hashes[slot] = hash
    if (2 * ++this.count > this.hashes.length) {
      const grown = new Float64Array(2 * this.hashes.length)
      for (const stored of this.hashes) if (stored !== 0) grown[findSlot(grown, stored)] = stored
      this.hashes = grown
    }
    return true
  }
}

function findSlot(hashes: Float64Array, hash: number): number {
  const mask = hashes.length - 1
  let slot = hash & mask
  while (hashes[slot] !== 0 && hashes[slot] !== hash) slot = (slot + 1) & mask
  return slot
}

/** The public-domain cyrb53, made positive. A collision would only add a needless suffix. */
function hashName(name: string): number {
  let [first, second] = [0xdeadbeef, 0x41c6ce57]
  for (let index = 0; index < name.length; index++) {
    first = Math.imul(first ^ name.charCodeAt(index), 2654435761)
    second = Math.imul(second ^ name.charCodeAt(index), 1597334677)
  }
  const mix = (a: number, b: number): number =>
    Math.imul(a ^ (a >>> 16), 2246822507) ^ Math.imul(b ^ (b >>> 13), 3266489909)
  const low = mix(first, second)
  return 2 ** 32 * (mix(second, low) & 0x1fffff) + (low >>> 0) || 1
}
