import { describe, expect, it } from 'vitest'
import { readCorpusFacts } from '../../src-main/corpus/facts'
import { hasSharedData, resolveSharedData } from '../support/shared'
import { readSource } from './import'

const buildSelfPairedSource = (...segments: string[]) => ({
  path: resolveSharedData('formats', ...segments),
  targetPath: resolveSharedData('formats', ...segments)
})
const resolvePudFile = (language: string) => resolveSharedData('formats', 'conllu', `${language}_pud-ud-test.conllu.gz`)

describe.skipIf(!hasSharedData)('real files', () => {
  it.each(['es', 'it', 'zh'])('pairs the %s PUD treebank with the English one', async (language) => {
    const source = { path: resolvePudFile(language), targetPath: resolvePudFile('en') }
    const { pairs, notes } = await readSource(source, [language, 'en'])
    expect([pairs.length, notes]).toEqual([397, []])
    expect(pairs.every(({ sides }) => sides[0].sentences!.length === sides[1].sentences!.length)).toBe(true)
    expect(pairs.flatMap(({ sides }) => sides[1].sentences!.flatMap((sentence) => sentence.tokens))).toHaveLength(
      21_180
    )
    expect((await readCorpusFacts({ languages: [language, 'en'], sources: [source] })).annotation).toBe('parsed')
  })

  it('reads deWaC in its encoding, with every tag known', async () => {
    const source = buildSelfPairedSource('vertical', 'dewac-latin1.vrt')
    await expect(readSource(source, ['de', 'de'])).rejects.toThrow(/--encoding/)
    const { pairs, notes } = await readSource({ ...source, encoding: 'latin1' }, ['de', 'de'])
    expect(pairs).toHaveLength(4)
    expect(pairs[0].sides[0].text).toContain('Episodenführer')
    expect(notes.join()).not.toMatch(/tagged X/)
  })

  it('reads GUM through its nested markup', async () => {
    const { pairs, notes } = await readSource(buildSelfPairedSource('vertical', 'gum-voyage-athens.vrt'), ['en', 'en'])
    expect([pairs.length, pairs[0].sides[0].title, notes]).toEqual([1, 'Athens', []])
    expect(pairs[0].sides[0].text).toMatch(/^Athens \( Greek : Αθήνα , Athína \) , is the capital city of Greece/)
  })

  it("reads WikiExtractor's output without residual markup", async () => {
    const { names, texts, skipped } = await readSource(buildSelfPairedSource('wikiextractor', 'viwiki_00'), [
      'vi',
      'vi'
    ])
    expect(names.length + skipped[0].count / 2).toBe(9)
    expect(names[0]).toBe('Internet Society')
    expect(texts.join()).not.toMatch(/templatestyles|__NO|&lt;/)
  })
})
