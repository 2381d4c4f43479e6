import { type TableFormat, tableText } from '../presentation/formats'
import { toSheet } from '../presentation/sheet'
import { formatFullCaption, type TableModel } from '../presentation/table'
import { toXlsx } from './xlsx'

/** Without it, Excel decodes a CSV file with the system's legacy code page. */
export const BYTE_ORDER_MARK = '\ufeff'

export async function serialiseTable(table: TableModel, format: TableFormat): Promise<string | Uint8Array> {
  if (format === 'xlsx')
    return toXlsx(toSheet(table), [formatFullCaption(table), ...table.signatures.map(({ text }) => text)])
  return (format === 'csv' ? BYTE_ORDER_MARK : '') + tableText(table, format)
}
