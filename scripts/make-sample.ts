// Makes resources/sample from Debian's libreoffice-help-es, libreoffice-help-en-us and dict-freedict-spa-eng.
// Usage: npx tsx scripts/make-sample.ts ROOT, where ROOT is / or the directory that `dpkg -x` unpacked them into.
import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { resolvePackagePath } from '../src-main/core/package-path'
import { buildNounLexicon } from './sample/gold'
import { readHelpPairs } from './sample/help-pages'

const share = path.join(process.argv[2] ?? '/', 'usr', 'share')
const pairs = await readHelpPairs(path.join(share, 'libreoffice', 'help'))
const gold = await buildNounLexicon(path.join(share, 'dictd', 'freedict-spa-eng.dict.dz'), pairs)

const lines = pairs.map((pair) => `${JSON.stringify(pair)}\n`).join('')
await writeFile(resolvePackagePath('resources', 'sample', 'pairs.jsonl.gz'), gzipSync(lines, { level: 9 }))
await writeFile(
  resolvePackagePath('resources', 'sample', 'gold.tsv'),
  gold.map((entry) => `${entry.join('\t')}\n`).join('')
)
console.log(`${pairs.length} pairs; ${gold.length} gold entries for ${new Set(gold.map(([word]) => word)).size} words`)
