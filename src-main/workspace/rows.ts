import {
  DuckDBDecimalValue,
  type DuckDBResultReader,
  DuckDBTypeId,
  type DuckDBValueConverter,
  type Json as DuckDBJson,
  JsonDuckDBValueConverter
} from '@duckdb/node-api'
import type { Json } from '../core/json'

export type Row = Readonly<Record<string, Json>>

/** The shortest decimal that is the same 32-bit float: 0.1, and not 0.10000000149. */
export function toShortestFloat(value: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits))
    if (Math.fround(rounded) === value) return rounded
  }
  return Number(value.toPrecision(9))
}

/** DuckDB's JSON conversion, except that safe integers and decimals become numbers. */
export const toJson: DuckDBValueConverter<DuckDBJson> = (value, type, converter) => {
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value)
  if (typeof value === 'number' && Number.isFinite(value))
    return type.typeId === DuckDBTypeId.FLOAT ? toShortestFloat(value) : value
  if (value instanceof DuckDBDecimalValue) return value.toDouble()
  return JsonDuckDBValueConverter(value, type, converter)
}

export function toObjects(columns: readonly string[], rows: readonly (readonly Json[])[]): Row[] {
  return rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])))
}

export function readRowObjects(reader: DuckDBResultReader): Row[] {
  return toObjects(reader.deduplicatedColumnNames(), reader.convertRows(toJson))
}
