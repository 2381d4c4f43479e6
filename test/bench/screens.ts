// Measures the timings of docs/app.md: each screen's load time with 1,000 runs, idle and during training.
//   npm run build && xvfb-run -a npx tsx test/bench/screens.ts DIRECTORY
// DIRECTORY keeps the generated workspace. ELECTRON_EXEC_PATH names the Electron binary.
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { availableParallelism, loadavg } from 'node:os'
import path from 'node:path'
import { launch, queryWorkspace } from '../e2e/app'
import { chooseOption } from '../e2e/steps'
import { createLargeWorkspace } from './large-workspace'

const ROUNDS = 3
const SCREENS = [
  'Corpora',
  'New experiment',
  'Jobs',
  'Grid',
  'Frequency buckets',
  'Side by side',
  'Word',
  'Topics',
  'Lexicon',
  'SQL'
]

const directory = path.resolve(process.argv[2])
const workspace = path.join(directory, 'large.crosslex')
mkdirSync(directory, { recursive: true })
if (!existsSync(workspace)) await createLargeWorkspace(workspace)
console.log(
  queryWorkspace(
    workspace,
    'SELECT (SELECT count(*) FROM runs) AS runs, count(*) AS candidates FROM store.candidates'
  )[0]
)

rmSync(path.join(directory, 'profile'), { recursive: true, force: true })
const { electron, page, errors, close } = await launch(path.join(directory, 'profile'), `--workspace=${workspace}`)
const computeMedian = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1])

/** Milliseconds from the click to the first of three frames in which no element matches `busySelector`. */
const measureLoadTime = (name: string, busySelector: string) =>
  page.evaluate<number>(`(async () => {
    const start = performance.now()
    ;[...document.querySelectorAll('nav button, [role=tab]')].find((item) => item.innerText.startsWith('${name}'))?.click()
    let ready = start
    for (let idleFrames = 0; idleFrames < 3; ) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
      idleFrames = document.querySelector('${busySelector}') ? 0 : idleFrames + 1
      if (idleFrames === 1) ready = performance.now()
    }
    return ready - start
  })()`)

/** CPU time of the main process and the renderer, which depends little on machine load. */
async function getCpuMs() {
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics())
  return processes
    .filter(({ type }) => type === 'Browser' || type === 'Tab')
    .reduce((sum, { cpu }) => sum + 1000 * cpu.cumulativeCPUUsage!, 0)
}

async function measureScreens(rounds: number) {
  const times = new Map<string, { ms: number; cpu: number }[]>()
  const measure = async (label: string, name: string, busySelector = 'main[aria-busy=true]') => {
    const before = await getCpuMs()
    const ms = await measureLoadTime(name, busySelector)
    times.set(label, [...(times.get(label) ?? []), { ms, cpu: (await getCpuMs()) - before }])
  }
  for (let round = 0; round < rounds; round++) {
    for (const screen of SCREENS) {
      await measure(screen, screen)
      if (screen !== 'Grid') continue
      await measure('Grid, until significance follows', 'nothing', '[aria-busy=true]')
      for (const tab of ['Curves', 'Runs']) await measure(`Grid: ${tab}`, tab)
      await measureLoadTime('Table', '[aria-busy=true]')
    }
  }
  const rows = [...times].map(([screen, samples]) => [
    screen,
    {
      'first ms': Math.round(samples[0].ms),
      'median ms': computeMedian(samples.map(({ ms }) => ms)),
      'median CPU ms': computeMedian(samples.map(({ cpu }) => cpu))
    }
  ])
  console.log(`Load ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores`)
  console.table(Object.fromEntries(rows))
}

try {
  await page.getByRole('heading', { level: 1 }).waitFor()
  await measureLoadTime('SQL', '[aria-busy=true]')
  await measureScreens(ROUNDS)

  console.log('While two models train on all cores:')
  await measureLoadTime('New experiment', '[aria-busy=true]')
  for (const [name, values] of Object.entries({ Sweeps: '1000000', Seed: '1, 2' })) {
    await page.getByRole('textbox', { name, exact: true }).fill(values)
    await page.keyboard.press('Tab')
  }
  await page.getByRole('button', { name: 'Run the experiment' }).click()
  await page.getByRole('img', { name: 'Log-likelihood' }).waitFor({ timeout: 300_000 })
  const gaps = await page.evaluate<number[]>(`(async () => {
    const times = []
    while (times.length < 300) times.push(await new Promise(requestAnimationFrame))
    return times.slice(1).map((time, index) => time - times[index])
  })()`)
  console.log(`Between frames: median ${computeMedian(gaps)} ms, longest ${Math.round(Math.max(...gaps))} ms`)
  await measureLoadTime('Grid', '[aria-busy=true]')
  await chooseOption(page, 'Experiment', 'All of them')
  await measureScreens(1)

  await measureLoadTime('Jobs', '[aria-busy=true]')
  await page.getByRole('button', { name: 'Cancel' }).click()
  await page.getByRole('button', { name: 'Resume' }).waitFor()
  const [{ id }] = await page.evaluate<{ id: number }[]>(
    `crosslex.call(0, 'query', { sql: 'SELECT max(id) FROM experiments' }).then(({ value }) => value.rows.map(([id]) => ({ id })))`
  )
  await page.evaluate(`crosslex.call(0, 'deleteEntities', { kind: 'experiment', ids: [${id}] })`)
  if (errors.length > 0) throw new Error(errors.join('\n'))
} finally {
  await close()
  rmSync(`${workspace}.tasks`, { recursive: true, force: true })
}
