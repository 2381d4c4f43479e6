/** One level of a row's or a column's name. */
export interface Heading {
  readonly text: string
  /** What it is a value of: `method`, `corpus`, `gold`, `bucket`, `metric`, or a setting's name. */
  readonly dimension?: string
  /** The method's name, the metric's name, the bucket's number, or the setting's value. */
  readonly value?: string | number | boolean
}

export interface Gain {
  readonly over: string
  /** 0.5 is 50% better. Null where the baseline scores 0. */
  readonly value: number | null
}

/** A numeric value, or else text. */
export interface Cell {
  readonly text?: string
  /** Null for a run that has no result, where no word is covered, or past the `cut` of an imported ranking. */
  readonly value?: number | null
  /** Without it, the value is printed in full. */
  readonly decimals?: number
  /** The sample standard deviation over seeds or folds, where there are several. */
  readonly deviation?: number
  /** The 95% bootstrap interval. */
  readonly interval?: readonly [low: number, high: number]
  /** Against the baseline, after Holm's correction. */
  readonly p?: number
  /** Set where p < 0.05. */
  readonly significant?: 'better' | 'worse'
  readonly gains?: readonly Gain[]
  /** The best of its kind as printed, or a gold translation in a list of words. */
  readonly best?: boolean
  /** Why a run has no result. */
  readonly problem?: string
  /** The length of an imported ranking's longest list, where the metric depends on later ranks. */
  readonly cut?: number
  /** MRR@cut, which is printed with that label where the MRR is unknown. */
  readonly mrrAtCut?: number
  /** The sample size, in words. */
  readonly n?: number
  /** The ids of the runs that the value aggregates, one per seed. */
  readonly runs?: readonly number[]
  readonly goldSet?: number
  readonly bucket?: string
  readonly metric?: string
}

export interface TableRow {
  readonly headings: readonly Heading[]
  readonly cells: readonly Cell[]
}

export interface Signature {
  readonly run: number
  readonly goldSet?: number
  readonly text: string
}

/** All that the screen and every export show of a table. */
export interface TableModel {
  readonly caption: string
  /** Sentences that complete the caption: the word set, the marks, the test. */
  readonly notes: readonly string[]
  /** The subset of `notes` that qualifies the values. Charts, CSV and TSV, which have no caption, include it too. */
  readonly caveats?: readonly string[]
  /** A sentence that says what a chart's error bars show. */
  readonly errorBars?: string
  /** For LaTeX's \label. */
  readonly name?: string
  /** The title of each level of the rows' headings. */
  readonly rowTitles: readonly string[]
  /** Each column's headings, outermost first. */
  readonly columns: readonly (readonly Heading[])[]
  readonly rows: readonly TableRow[]
  readonly signatures: readonly Signature[]
}

/** Any rows, such as a query's, as a table to export. */
export function createPlainTable(
  columns: readonly string[],
  rows: readonly (readonly unknown[])[],
  caption: string = ''
): TableModel {
  const toCell = (value: unknown): Cell =>
    typeof value === 'number'
      ? { value }
      : { text: typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '') }
  const tableRows = rows.map((row) => ({ headings: [], cells: row.map(toCell) }))
  const headings = columns.map((text) => [{ text }])
  return { caption, notes: [], rowTitles: [], signatures: [], columns: headings, rows: tableRows }
}

export function formatFullCaption({ caption, notes }: TableModel): string {
  return [caption, ...notes].filter(Boolean).join(' ')
}

/** The distinct values of `n`. */
export function getSampleSizes(cells: readonly Cell[]): number[] {
  return [...new Set(cells.flatMap(({ n }) => n ?? []))]
}

export function joinHeadings(headings: readonly Heading[]): string {
  return headings
    .map(({ text }) => text)
    .filter(Boolean)
    .join(', ')
}
