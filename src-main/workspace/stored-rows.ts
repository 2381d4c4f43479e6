import type { Table } from '../core/table'

/** The relation of all stages' rows of `table`, with their `stage` and `part`, in the order in which they were saved. */
export function formatStoredRows({ name }: Table, where: string = 'true'): string {
  return `(FROM store.${name} WHERE ${where} ORDER BY rowid)`
}
