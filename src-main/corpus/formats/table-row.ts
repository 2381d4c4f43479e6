import { mapSides, SIDE_NAMES } from '../../core/sides'
import type { Role } from '../../io/table-options'
import type { DocumentGroup } from '../document'

export function convertRowToPair(row: readonly string[], roles: readonly Role[], rowNumber: number): DocumentGroup {
  const getCell = (role: string): string => row[roles.indexOf(role as Role)] ?? ''
  const name = getCell('id').trim() || String(rowNumber)
  return mapSides((side) => ({ name, title: getCell(`${SIDE_NAMES[side]}-title`), text: getCell(SIDE_NAMES[side]) }))
}
