import { readdirSync, readlinkSync } from 'node:fs'

/** The paths starting with `prefix` that this process has open. It needs Linux. */
export function listOpenFiles(prefix: string) {
  return readdirSync('/proc/self/fd').flatMap((descriptor) => {
    try {
      const file = readlinkSync(`/proc/self/fd/${descriptor}`)
      return file.startsWith(prefix) ? [file] : []
    } catch {
      // The descriptor of the listing itself is closed by now.
      return []
    }
  })
}
