import type { TableOptions } from './table-options'

/** A table file with the user's overrides for reading it. */
export type TableInput = TableOptions & { readonly path: string }

export function isTableInput(value: unknown): value is string | TableInput {
  return typeof value === 'string' || typeof (value as Partial<TableInput> | null | undefined)?.path === 'string'
}

export function toTableInput(input: string | TableInput): TableInput {
  return typeof input === 'string' ? { path: input } : input
}
