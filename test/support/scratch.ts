import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'

/** Creates a directory with `files`, removed when the test ends. Returns a function that resolves paths in it. */
export function createScratchDirectory(files: Record<string, string | Uint8Array> = {}) {
  const directory = mkdtempSync(path.join(tmpdir(), 'crosslex-test-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(directory, name)), { recursive: true })
    writeFileSync(path.join(directory, name), content)
  }
  return (...segments: string[]) => path.join(directory, ...segments)
}
