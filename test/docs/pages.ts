import { readdirSync, readFileSync } from 'node:fs'
import { resolvePackagePath } from '../../src-main/core/package-path'

/** Relative to docs/. */
export const PAGES = ['../README.md', ...readdirSync(resolvePackagePath('docs')).filter((name) => name.endsWith('.md'))]

export const textOf = (page: string) => readFileSync(resolvePackagePath('docs', page), 'utf8')

export function extractCodeBlocks(page: string, language: string) {
  return [...textOf(page).matchAll(new RegExp('^```' + language + '\\n(.*?)^```', 'gms'))].map(([, code]) => code)
}
