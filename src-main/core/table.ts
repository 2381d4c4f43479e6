/** How each column type is held in memory. No column holds nulls: use -1, NaN or ''. */
interface ColumnArrays {
  byte: Uint8Array
  int: Int32Array
  float: Float32Array
  double: Float64Array
  text: string[]
}

export type ColumnType = keyof ColumnArrays
export type Schema = Readonly<Record<string, ColumnType>>

/** An output of a stage. It is stored as `store.<name>`, after the columns `stage` and `part`. */
export interface Table<S extends Schema = Schema> {
  readonly name: string
  readonly schema: S
}

export type Columns<S extends Schema> = { [Name in keyof S]: ColumnArrays[S[Name]] }

/** Plain arrays of numbers can be written too. */
export type ColumnsToWrite<S extends Schema> = {
  readonly [Name in keyof S]: ArrayLike<S[Name] extends 'text' ? string : number>
}

export function defineTable<const S extends Schema>(name: string, schema: S): Table<S> {
  return { name, schema }
}
