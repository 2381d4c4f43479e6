/** For statements such as COPY and ATTACH, which accept no parameters. */
export function quoteSqlString(text: string): string {
  return `'${text.replaceAll("'", "''")}'`
}

/** The glob pattern that matches only `file`. */
export function escapeGlob(file: string): string {
  return file.replace(/[*?[]/g, '[$&]')
}

/** The statement that writes `relation` to `file`. */
export function formatParquetCopy(relation: string, file: string): string {
  return `COPY ${relation} TO ${quoteSqlString(file)} (FORMAT parquet, COMPRESSION lz4_raw)`
}

/** Reads exactly `files`, even if their paths contain glob characters or `key=value` directories. */
export function formatParquetScan(files: readonly string[]): string {
  return `read_parquet([${files.map(escapeGlob).map(quoteSqlString).join(', ')}], hive_partitioning = false)`
}
