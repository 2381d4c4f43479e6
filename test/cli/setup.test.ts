import { chmodSync, existsSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { startCrosslex } from '../support/cli'
import { createScratchDirectory } from '../support/scratch'

/** A stub conda that installs, offline, a stub Python that reports a spaCy installation. */
function createStubs() {
  const getPath = createScratchDirectory({
    'bin/conda': '#!/bin/sh\n[ "$1" = --version ] || { /bin/mkdir -p "$4/bin"; /bin/cp "$PATH/../python" "$4/bin"; }\n',
    python: `#!/bin/sh\necho '{"spacy": "3.8.1", "models": {"it_core_news_md": "3.8.0"}}'\n`
  })
  for (const program of ['bin/conda', 'python']) chmodSync(getPath(program), 0o755)
  const env = {
    PATH: getPath('bin'),
    CROSSLEX_HOME: getPath('home'),
    CROSSLEX_PYTHON: '',
    MAMBA_EXE: '',
    CONDA_EXE: ''
  }
  return { getPath, runSetup: (...args: string[]) => startCrosslex(['setup', 'spacy', ...args], env).ended }
}

describe.skipIf(process.platform === 'win32')('crosslex setup spacy', () => {
  it('shows the licences first, and installs only what is missing', async () => {
    const { getPath, runSetup } = createStubs()
    expect((await runSetup('it', '--dry-run')).stdout).toMatch(/it_core_news_md +CC BY-NC-SA/)
    expect(existsSync(getPath('home'))).toBe(false)
    expect((await runSetup('it')).stdout).toMatch(/CC BY-NC-SA[^]*spaCy 3.8.1 is ready with it_core_news_md 3.8.0/)
    expect((await runSetup('IT')).stdout).toMatch(/^spaCy 3.8.1 is ready/)
  })

  it('checks a named Python, and installs nothing', async () => {
    const { getPath, runSetup } = createStubs()
    const { code, stderr } = await runSetup('it', 'en', '--python', getPath('python'))
    expect([code, existsSync(getPath('home'))]).toEqual([1, false])
    expect(stderr).toContain(`spaCy has no model for en in ${getPath('python')}`)
  })
})
