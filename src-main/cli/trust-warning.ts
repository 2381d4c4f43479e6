import { formatComparability, type TrustReport, UNTRUSTED_TITLE } from '../presentation/trust'

/** Writes `warnings` to standard error, after a heading if the run is not trusted. */
export function printTrustWarning(report?: TrustReport, warnings: readonly string[] = report?.warnings ?? []): void {
  const heading = report && !report.isTrusted ? [`Warning: ${UNTRUSTED_TITLE}. ${formatComparability(report)}`] : []
  for (const line of [...heading, ...warnings]) process.stderr.write(`${line}\n`)
}
