import type { Jieba } from '@node-rs/jieba'
import { getPrimaryLanguage } from '../../core/language-names'

const HAN = /\p{sc=Han}/u

/** Cached, because construction is slow and a grid folds its gold set once per run. */
let converter: ((text: string) => string) | undefined

/** Converts traditional to simplified characters. The identity function unless `language` is Chinese. */
export async function createSimplifier(language: string): Promise<(text: string) => string> {
  if (getPrimaryLanguage(language) !== 'zh') return (text) => text
  const { Converter } = await import('opencc-js/t2cn')
  const convert = (converter ??= Converter({ from: 't', to: 'cn' }))
  return (text) => (HAN.test(text) ? convert(text) : text)
}

async function loadJieba(): Promise<Jieba> {
  const [{ Jieba }, { dict }] = await Promise.all([import('@node-rs/jieba'), import('@node-rs/jieba/dict.js')])
  return Jieba.withDict(dict)
}

/** Tags a word from Jieba's dictionary. An unknown word gets the tag of its last segment. */
export async function loadChineseTagger(): Promise<(word: string) => string> {
  const [jieba, simplify] = [await loadJieba(), await createSimplifier('zh')]
  return (word) => jieba.tag(simplify(word), false).at(-1)?.tag ?? ''
}

/** Segments a simplified copy, since Jieba's dictionary is simplified, and applies the offsets to `text`. */
export async function loadChineseSegmenter(): Promise<(text: string) => string[]> {
  const [jieba, simplify] = [await loadJieba(), await createSimplifier('zh')]
  return (text) => {
    const simplified = simplify(text)
    if (simplified === text || simplified.length !== text.length) return jieba.cut(text, true)
    let end = 0
    return jieba.cut(simplified, true).map((word) => text.slice(end, (end += word.length)))
  }
}
