const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu
const CHARACTERS_PER_WORD = 1.6
const SENTENCE_END = /[。！？।](?!$)|(?<!\b\p{Lu})[.!?]["”»)]? (?!\p{Ll})|$/gmu

/** Counts by whitespace, and in Chinese and Japanese by characters, so that counts compare across languages. */
export function countWords(text: string): number {
  const spaced = text.replace(UNSPACED_SCRIPT, '')
  let wordCount = /\S/.test(spaced) ? 1 : 0
  for (let index = 0; index < spaced.length; index++) if (spaced.charCodeAt(index) <= 32) wordCount++
  return wordCount + Math.round((text.length - spaced.length) / CHARACTERS_PER_WORD)
}

/** Estimates from punctuation alone, which is accurate enough for a report. */
export function countSentences(text: string): number {
  return text === '' ? 0 : (text.match(SENTENCE_END)?.length ?? 0)
}
