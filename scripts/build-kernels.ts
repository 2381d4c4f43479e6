// Compiles each *.kernel.ts under src-main/kernels/assembly to out/kernels/NAME.wasm.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'

const SOURCE_DIRECTORY = 'src-main/kernels/assembly'
const OUTPUT_DIRECTORY = 'out/kernels'
const SUFFIX = '.kernel.ts'
const FLAGS = [
  '-O3 --disableWarning 201 --noAssert --runtime stub --use abort= --enable simd,threads',
  '--importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536'
].flatMap((line) => line.split(' '))

/** TypeScript's own tools reject decorators on functions, so the sources keep this one in a comment. */
function readFile(name: string, directory: string): string | null {
  const file = path.resolve(directory, name)
  return existsSync(file) ? readFileSync(file, 'utf8').replaceAll('// @inline', '@inline') : null
}

const files = readdirSync(SOURCE_DIRECTORY).sort()
const hash = createHash('sha256').update(FLAGS.join(' '))
for (const file of files) hash.update(file).update(readFileSync(path.join(SOURCE_DIRECTORY, file)))
const stampFile = path.join(OUTPUT_DIRECTORY, 'sources.sha256')
const digest = hash.digest('hex')

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== digest) {
  const { default: compiler } = await import('assemblyscript/asc')
  mkdirSync(OUTPUT_DIRECTORY, { recursive: true })
  for (const file of files.filter((name) => name.endsWith(SUFFIX))) {
    const target = path.join(OUTPUT_DIRECTORY, `${path.basename(file, SUFFIX)}.wasm`)
    const { error } = await compiler.main([path.join(SOURCE_DIRECTORY, file), '-o', target, ...FLAGS], {
      stderr: process.stderr,
      readFile
    })
    if (error) throw error
  }
  writeFileSync(stampFile, digest)
}
