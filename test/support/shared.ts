import { existsSync } from 'node:fs'
import path from 'node:path'
import { resolvePackagePath } from '../../src-main/core/package-path'

/** Reference corpora and format samples that cannot ship. Tests that need them skip where they are absent. */
export const resolveSharedData = (...segments: string[]) =>
  path.join(resolvePackagePath('..', 'shared', 'data'), ...segments)
export const hasSharedData = existsSync(resolveSharedData())
