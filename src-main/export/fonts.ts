import type * as Skia from '@napi-rs/canvas'
import { InputError } from '../core/errors'

const PREFERRED_FAMILIES = [
  'Helvetica',
  'Arial',
  'Liberation Sans',
  'DejaVu Sans',
  'PingFang SC',
  'Microsoft YaHei',
  'Noto Sans CJK SC'
]
/** No font has a glyph for this code point, so it renders as the font's missing-glyph box. */
const UNASSIGNED_CHARACTER = '\u{10fffd}'
const PROBE_PIXELS = 24

/** A CSS list of installed fonts that together cover every character of `text`. Throws if there is none. */
export function selectFonts(text: string, { createCanvas, GlobalFonts }: typeof Skia): string {
  const installed = GlobalFonts.families.map(({ family }) => family).filter((family) => !/["',]/.test(family))
  const families = [...PREFERRED_FAMILIES.filter((family) => installed.includes(family)), ...installed]
  const context = createCanvas(PROBE_PIXELS, PROBE_PIXELS).getContext('2d')
  const renderGlyph = (family: string, character: string): string => {
    context.clearRect(0, 0, PROBE_PIXELS, PROBE_PIXELS)
    context.font = `16px '${family}'`
    context.fillText(character, PROBE_PIXELS / 4, PROBE_PIXELS * 0.75)
    return context.getImageData(0, 0, PROBE_PIXELS, PROBE_PIXELS).data.join()
  }

  const selectedFamilies = new Set<string>()
  for (const character of new Set(text.match(/[\p{L}\p{N}\p{S}\p{P}]/gu))) {
    const hasGlyph = (name: string): boolean => renderGlyph(name, character) !== renderGlyph(name, UNASSIGNED_CHARACTER)
    const family = [...selectedFamilies, ...families].find(hasGlyph)
    if (family === undefined) {
      throw new InputError(
        `No font on this computer has "${character}", so the figure would show an empty box. Install one that has ` +
          'it, such as Noto Sans (for Chinese, Noto Sans CJK).'
      )
    }
    selectedFamilies.add(family)
  }
  return [...[...selectedFamilies].map((family) => `'${family}'`), 'sans-serif'].join(', ')
}
