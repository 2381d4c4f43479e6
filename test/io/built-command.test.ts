import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { createScratchDirectory } from '../support/scratch'

test('the built command reads XLSX, whose libraries load only on demand', async () => {
  const file = createScratchDirectory({ 'list.xlsx': await writeWorkbook([['dog', 'Hund']]).toBuffer() })('list.xlsx')
  const output = execFileSync(process.execPath, ['out/main/cli.js', 'score', file, '--gold', file, '--json'])
  expect(JSON.parse(String(output))).toMatchObject({ goldWords: 1, acc1: 1 })
})
