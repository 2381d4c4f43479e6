import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readChunks } from '../../src-main/wikipedia/dump/chunks'
import { createScratchDirectory } from '../support/scratch'
import { compressBzip2 } from './dump-files'

async function decompress(compressed: Uint8Array, start = 0) {
  const chunks: Buffer[] = []
  for await (const { bytes } of readChunks(createScratchDirectory({ packed: compressed })('packed'), start))
    chunks.push(bytes)
  return Buffer.concat(chunks)
}

/** Pseudo-random bytes below `range`, skewed toward small values so that some Huffman codes are long. */
function generateBytes(length: number, range: number) {
  let state = 1
  return Buffer.alloc(length).map(() => range * ((state = (state * 48271) % 2147483647) / 2147483647) ** 6)
}

it.each([
  ['nothing', Buffer.alloc(0)],
  ['one byte', Buffer.from('a')],
  ['a run that ends the block', Buffer.from('xaaaa')],
  ['a text that repeats itself', Buffer.from('abc'.repeat(5000))],
  ['the longest runs', Buffer.alloc(5e6, 255)],
  ['every byte, in full blocks', generateBytes(2e6, 256)]
])('decompresses %s', async (_, bytes) => {
  expect((await decompress(compressBzip2([bytes], 9))).equals(bytes)).toBe(true)
})

it('decompresses arbitrary concatenated streams', async () => {
  const runs = fc.array(fc.tuple(fc.oneof(fc.nat(3), fc.nat(255)), fc.oneof(fc.nat(6), fc.nat(600))), {
    size: 'medium'
  })
  const stream = runs.map((list) => Buffer.concat(list.map(([byte, count]) => Buffer.alloc(count, byte))))
  await fc.assert(
    fc.asyncProperty(fc.array(stream, { minLength: 1, maxLength: 3 }), async (streams) => {
      expect((await decompress(compressBzip2(streams))).equals(Buffer.concat(streams))).toBe(true)
    }),
    { seed: 1, numRuns: 40 }
  )
})

it('starts at the next block from any byte', async () => {
  const bytes = generateBytes(1e6, 20)
  const compressed = compressBzip2([bytes])
  const lengths = new Set<number>()
  for (let start = 1; start < compressed.length; start += Math.floor(compressed.length / 25)) {
    const suffix = await decompress(compressed, start)
    expect(suffix.equals(bytes.subarray(bytes.length - suffix.length))).toBe(true)
    lengths.add(suffix.length)
  }
  expect(lengths.size).toBeGreaterThan(6)
})

it('never returns wrong bytes after a bit flip or a truncation', async () => {
  const bytes = generateBytes(3000, 256)
  const compressed = compressBzip2([bytes])
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: compressed.length - 1 }), fc.nat(7), async (offset, bit) => {
      const damaged = Buffer.from(compressed)
      damaged[offset] ^= 1 << bit
      expect(
        await decompress(damaged).then(
          (result) => result.equals(bytes),
          (error) => 'kind' in error
        )
      ).toBe(true)
      await expect(decompress(compressed.subarray(0, offset))).rejects.toMatchObject({ kind: 'incomplete' })
    }),
    { seed: 1, numRuns: 200 }
  )
})
