import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import type { JsonObject } from '../core/json'

/** The versions of ICU and of the packages `names`. Searches for package.json, which `exports` may hide. */
export function getLibraryVersions(...names: string[]): JsonObject {
  const { resolve } = createRequire(import.meta.url)
  const readVersion = (name: string): string | undefined => {
    const candidates = resolve.paths(name)?.map((directory) => path.join(directory, name, 'package.json'))
    const file = candidates?.find(existsSync)
    return file && (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version
  }
  return { icu: process.versions.icu, ...Object.fromEntries(names.map((name) => [name, readVersion(name)])) }
}
