import { copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { Workspace } from '../../src-main/workspace/workspace'
import { runCrosslex, startCrosslex } from '../support/cli'
import { computeTaskDigests } from '../support/digests'
import { extractFixture, USER_TABLES } from '../support/fixture'
import { listTaskProcesses } from '../support/processes'
import { createRandom } from '../support/random'
import { createScratchDirectory } from '../support/scratch'
import { createToyGold, createToyPairs, toJsonLines } from '../support/toy-corpus'

const KILL_COUNT = Number(process.env.CROSSLEX_KILLS ?? 24)
const FREQUENT_CHECKPOINTS = { CROSSLEX_CHECKPOINT_SECONDS: '0.05' }

async function readState(file: string, change?: string) {
  const workspace = await Workspace.open(file, { create: true })
  const state = {
    digests: await computeTaskDigests(workspace),
    done: await workspace.query<{ key: string }>(
      `SELECT key, (SELECT count(*) FROM candidates WHERE run = id) AS size FROM store.runs WHERE status = 'done' ORDER BY key`
    ),
    // A finished task has rows in the same tables as in an uninterrupted run.
    tasks: (
      await workspace.query<{ task: string }>(
        `SELECT s.name || ' ' || key || ' ' || part AS task FROM store.tasks JOIN store.stages s ON id = stage`
      )
    ).map(({ task }) => task),
    metrics: await workspace.query('SELECT signature, acc1, mrr FROM metrics ORDER BY signature'),
    user: await Promise.all(USER_TABLES.map((table) => workspace.query(`FROM ${table} ORDER BY ALL`)))
  }
  if (change) await workspace.transaction((connection) => connection.run(change))
  await workspace.close()
  return state
}

test.skipIf(process.platform !== 'linux')(
  `a workspace survives ${KILL_COUNT} kills of its owner or a task`,
  async () => {
    const getPath = createScratchDirectory({
      'pairs.jsonl': toJsonLines(createToyPairs({ pairs: 400, words: 500, length: 100 })),
      'gold.tsv': createToyGold(500)
    })
    const file = getPath('w.crosslex')
    const command = [
      'extract',
      getPath('pairs.jsonl'),
      '--from',
      'es',
      '--to',
      'en',
      '--annotator',
      'tokens',
      '--method',
      'response-bc'
    ]
    command.push(
      '--set',
      'topics=100',
      '--set',
      'sweeps=40',
      '--set',
      'top-responses=200',
      '--gold',
      getPath('gold.tsv'),
      '--workspace',
      file,
      '--json'
    )
    // The initial workspace is of a released format, with runs and decisions, and its views must be recreated.
    extractFixture(1, getPath('start'))
    const start = await readState(getPath('start'), `UPDATE store.format SET views = 'older'`)
    copyFileSync(getPath('start'), file)
    const startedAt = performance.now()
    expect((await runCrosslex(...command)).code).toBe(0)
    const duration = performance.now() - startedAt
    const expected = await readState(file)

    const random = createRandom(1)
    const killCounts = new Map<string, number>()
    for (let killCount = 0; killCount < KILL_COUNT;) {
      rmSync(file)
      copyFileSync(getPath('start'), file)
      let before = start
      for (;;) {
        const running = startCrosslex(command, FREQUENT_CHECKPOINTS)
        const hasEnded =
          killCount >= KILL_COUNT ||
          (await Promise.race([running.ended.then(() => true), sleep(random() * duration * 0.8, false)]))
        const tasks = listTaskProcesses(file)
        const target = random() < 0.4 && tasks.length > 0 ? 'task' : 'owner'
        try {
          if (!hasEnded) process.kill(target === 'task' ? tasks[0] : running.child.pid!, 'SIGKILL')
        } catch {
          // The process has already exited.
        }
        const { code, stderr } = await running.ended
        if (code === 0) break
        expect(code === null || stderr.includes('its process was ended'), stderr).toBe(true)
        await vi.waitUntil(() => listTaskProcesses(file).length === 0, { timeout: 30_000 })

        const after = await readState(file)
        expect(after.digests).toEqual(
          Object.fromEntries(
            Object.entries(expected.digests).filter(([name]) => after.tasks.some((task) => name.startsWith(`${task} `)))
          )
        )
        expect(after.tasks).toEqual(expect.arrayContaining(before.tasks))
        expect(after.done).toEqual(expect.arrayContaining(before.done))
        expect(expected.done).toEqual(expect.arrayContaining(after.done))
        expect(after.user).toEqual(start.user)
        before = after
        const killPoint = `${target}, ${after.tasks.length - start.tasks.length} tasks saved`
        killCounts.set(killPoint, (killCounts.get(killPoint) ?? 0) + 1)
        killCount++
      }
      expect({ ...(await readState(file)), tasks: [] }).toEqual({ ...expected, tasks: [] })
      expect(existsSync(`${file}.tasks`) ? readdirSync(`${file}.tasks`) : []).toEqual([])
    }
    console.log(
      [...killCounts]
        .sort()
        .map(([killPoint, count]) => `${killPoint}: ${count}`)
        .join('\n')
    )
  }
)
