import { closeSync, openSync, readSync } from 'node:fs'
import { Kernel } from '../../kernels/kernel'
import { type Chunk, CorruptFileError } from './chunk'

interface Bzip2Exports {
  getWorkBytes(): number
  prepare(): void
  decodeBlock(input: number, bit: number, endBit: number, output: number): number
  getBitPosition(): number
}

const BLOCK_MAGIC = 0x314159265359
const END_MAGIC = 0x177245385090
/** 900,000 symbols of 20 bits, and their Huffman tables. */
const MAX_COMPRESSED_BYTES = 2_400_000
/** Run-length decoding expands 5 bytes to at most 259. */
const MAX_DECOMPRESSED_BYTES = 47_000_000
const WINDOW_BYTES = 3 * MAX_COMPRESSED_BYTES
const OVERRUN_BYTES = 1024

class Decoder {
  readonly window: Buffer
  private readonly output: Uint8Array

  constructor(private readonly kernel: Kernel<Bzip2Exports>) {
    kernel.allocate(Uint8Array, kernel.exports.getWorkBytes())
    kernel.exports.prepare()
    const { buffer, byteOffset, length } = kernel.allocate(Uint8Array, WINDOW_BYTES + OVERRUN_BYTES)
    this.window = Buffer.from(buffer, byteOffset, length)
    this.output = kernel.allocate(Uint8Array, MAX_DECOMPRESSED_BYTES)
  }

  /** `end` is the bit offset at which decoding stopped. `bytes` is undefined for a corrupt block. */
  decode(bit: number, endBit: number): { bytes?: Buffer; end: number } {
    const { decodeBlock, getBitPosition } = this.kernel.exports
    const length = decodeBlock(this.window.byteOffset, bit, endBit, this.output.byteOffset)
    if (length < 0) return { end: getBitPosition() }
    const bytes = Buffer.allocUnsafe(length)
    bytes.set(this.output.subarray(0, length))
    return { bytes, end: getBitPosition() }
  }

  /** Reads the 48 bits at the bit offset `bit`. */
  getMagic(bit: number): number {
    const shift = bit & 7
    const head = this.window.readUIntBE(bit >> 3, 6) % 2 ** (48 - shift)
    return head * 2 ** shift + (this.window[(bit >> 3) + 6] >> (8 - shift))
  }

  /** The bit offset of the window's first block, or -1. Blocks are not byte-aligned. */
  findBlock(byteCount: number): number {
    const bytes = this.window.subarray(0, Math.min(byteCount, MAX_COMPRESSED_BYTES))
    const bitOffsets = Array.from({ length: 8 }, (_, shift) => {
      const needle = Buffer.alloc(5)
      needle.writeUIntBE(Math.floor(BLOCK_MAGIC / 2 ** shift) % 2 ** 40, 0, 5)
      let index = bytes.indexOf(needle, 1)
      while (index > 0 && this.getMagic(8 * (index - 1) + shift) !== BLOCK_MAGIC)
        index = bytes.indexOf(needle, index + 1)
      return index < 0 ? Infinity : 8 * (index - 1) + shift
    })
    return Math.min(...bitOffsets) === Infinity ? -1 : Math.min(...bitOffsets)
  }
}

/** A kernel's memory is never freed, so decoders are pooled. */
const decoderPool: Decoder[] = []

/** Yields each block that starts at or after the byte offset `start`, across all concatenated streams. */
export async function* readBzip2Chunks(file: string, start: number): AsyncGenerator<Chunk> {
  const decoder = decoderPool.pop() ?? new Decoder(await Kernel.load<Bzip2Exports>('bzip2'))
  const descriptor = openSync(file, 'r')
  try {
    yield* readBlocks(decoder, descriptor, start)
  } finally {
    closeSync(descriptor)
    decoderPool.push(decoder)
  }
}

function* readBlocks(decoder: Decoder, descriptor: number, start: number): Generator<Chunk> {
  const { window } = decoder
  let windowStart = start
  let byteCount = readSync(descriptor, window, 0, WINDOW_BYTES, start)
  let bit = start === 0 ? 32 : decoder.findBlock(byteCount)
  if (bit < 0) return
  for (;;) {
    if (byteCount === WINDOW_BYTES && byteCount - (bit >> 3) < MAX_COMPRESSED_BYTES) {
      windowStart += bit >> 3
      bit &= 7
      byteCount = readSync(descriptor, window, 0, WINDOW_BYTES, windowStart)
    }
    const position = windowStart + (bit >> 3)
    if (bit + 80 > 8 * byteCount) throw new CorruptFileError('incomplete', position)
    const magic = decoder.getMagic(bit)
    if (magic === BLOCK_MAGIC) {
      const { bytes, end } = decoder.decode(bit + 48, 8 * byteCount)
      // The decoder updates its position once per symbol group, which takes at most 1,000 bits.
      const isTruncated = !bytes && end + 1000 > 8 * byteCount && !hasEndMagic(decoder, byteCount)
      if (!bytes) throw new CorruptFileError(isTruncated ? 'incomplete' : 'damaged', position)
      yield { bytes, position, isCompressed: true }
      bit = end
    } else if (magic === END_MAGIC) {
      const next = (bit + 80 + 7) >> 3
      if (next === byteCount) return
      if (!'BZh'.startsWith(window.toString('latin1', next, Math.min(next + 3, byteCount))))
        throw new CorruptFileError('damaged', position)
      bit = 8 * (next + 4)
    } else throw new CorruptFileError('damaged', position)
  }
}

function hasEndMagic(decoder: Decoder, byteCount: number): boolean {
  return Array.from({ length: 8 }, (_, padding) => decoder.getMagic(8 * byteCount - 80 - padding)).includes(END_MAGIC)
}
