import type { TableModel } from '../../src-main/presentation/table'

export const SPECIALS = 'a_b 5% R&D #1 $x^2$ {y} ~ \\z'
export const MORE_SPECIALS = '<b>|"q" `c` a--b *s* é ñ ≤ λ'

/** Every special character, as a run's name, a header and a caption. */
export const SPECIAL_TABLE: TableModel = {
  caption: SPECIALS,
  notes: [MORE_SPECIALS],
  name: SPECIALS,
  rowTitles: ['Method'],
  columns: [
    [{ text: SPECIALS }, { text: 'MRR' }],
    [{ text: SPECIALS }, { text: '> 50' }]
  ],
  rows: [SPECIALS, '[k] first', '*starred', MORE_SPECIALS].map((text, row) => ({
    headings: [{ text }],
    cells: [
      {
        value: 0.4121 - row / 10,
        decimals: 3,
        deviation: 0.01,
        n: 20,
        best: row === 0,
        significant: row === 0 ? 'better' : undefined
      },
      row === 1 ? { value: null } : { value: 0.25, decimals: 3, n: 9 }
    ]
  })),
  signatures: [{ run: 1, text: 'stop-list:a\n\\bye -->' }]
}
