/** In pixels, at a font size of 12. */
export const LINE_HEIGHT = 15

const FULL_WIDTH = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}@%MWm]/u

/** An upper estimate in pixels at a font size of 12. The options are built where no font can be measured. */
export function estimateTextWidth(text: string): number {
  const getWidth = (character: string): number =>
    FULL_WIDTH.test(character) ? 12 : /\p{Lu}/u.test(character) ? 8.5 : /[ ,.:;()fijlrt-]/.test(character) ? 4.2 : 7.2
  return [...text].reduce((sum, character) => sum + getWidth(character), 0)
}

/** Breaks at spaces, and inside a word only if it is wider than `width`. */
export function wrapText(text: string, width: number): string[] {
  const lines = ['']
  for (const word of text.split(/(?<=\s)/)) {
    for (const segment of estimateTextWidth(word) > width ? [...word] : [word]) {
      const line = lines[lines.length - 1]
      if (line !== '' && estimateTextWidth((line + segment).trimEnd()) > width) lines.push(segment)
      else lines[lines.length - 1] += segment
    }
  }
  return lines.map((line) => line.trimEnd())
}
