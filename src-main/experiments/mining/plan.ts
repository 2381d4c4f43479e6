import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { CancelledError, InputError } from '../../core/errors'
import { hashJson } from '../../core/hash'
import type { Watcher } from '../../pipeline/session'
import { parseCategory, readTitles } from '../../wikipedia/domain'
import { openDump, openLinks } from '../../wikipedia/open-dumps'
import { hasDomain, type MiningPlan, type Shard } from '../../wikipedia/plan'
import type { Sections } from '../../wikipedia/prose/prose'
import { MINING_STAGES } from '../../wikipedia/stages/registry'
import type { MineRequest, MineSettings } from './request'

const REPORT_INTERVAL_BYTES = 100e6

/** Opens each file, and throws on invalid input before any task starts. */
export async function planMining(
  request: MineRequest,
  settings: MineSettings,
  workDirectory: string,
  watcher: Watcher
): Promise<MiningPlan> {
  const notes: string[] = []
  const source = await openDump(request.dumps[0], 0, request.languages?.[0], notes)
  const target = await openDump(request.dumps[1], 1, request.languages?.[1], notes)
  const wikis = [source.wiki, target.wiki] as const
  if (source.wiki.code === target.wiki.code) {
    throw new InputError(`Both dumps are of the language ${source.wiki.code}. Give the dumps of two Wikipedias.`)
  }
  const dumps = [...source.shards, ...target.shards]
  const links = await openLinks(request.links ?? [], wikis, notes)
  const domain = {
    titles: request.titles === undefined ? [] : await readTitles(request.titles, request.encoding, wikis),
    categories: (request.categories ?? []).map((name) => parseCategory(name, wikis)),
    depth: settings.depth
  }
  for (const text of notes) watcher.report({ type: 'note', text })

  const { sample, seed, 'min-words': minWords, 'max-ratio': maxRatio } = settings
  const filters = { minWords, maxRatio, sample, seed }
  const sections = settings.sections as Sections
  const gzip = /\.gz$/i.test(request.out ?? '')
  const hashes = await hashFiles([...dumps, ...links], watcher)
  const hashContents = (pieces: readonly Shard[]): string =>
    hashJson(pieces.map((piece) => ({ ...piece, path: hashes.get(piece.path) })))

  const linksKey = hashJson([MINING_STAGES.map(({ version }) => version), wikis, hashContents(links)])
  const categorySides = [...new Set(domain.categories.map(([side]) => side))].sort()
  const scan = hashJson([linksKey, hashContents(dumps), sections, hasDomain(domain), categorySides])
  const join = hashJson([scan, domain])
  const keys = { links: linksKey, scan, join, fetch: join, write: hashJson([join, filters, gzip]) }
  return { wikis, dumps, links, sections, domain, filters, gzip, revisit: [], folder: workDirectory, keys }
}

/** Dumps are so large that hashing must report progress and be cancellable. */
async function hashFiles(pieces: readonly Shard[], { signal, report }: Watcher): Promise<Map<string, string>> {
  const labels = { key: 'mine-hash', stage: 'mine-hash', title: 'Checking the files' }
  const total = pieces.reduce((sum, { range }) => sum + range.end - range.start, 0)
  const hashes = new Map<string, string>()
  const started = performance.now()
  const getSeconds = (): number => (performance.now() - started) / 1000
  let done = 0
  report({ type: 'started', ...labels })
  for (const file of new Set(pieces.map((piece) => piece.path))) {
    const hash = createHash('sha256')
    for await (const bytes of createReadStream(file, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
      if (signal.aborted) throw new CancelledError()
      hash.update(bytes)
      if ((done += bytes.length) % REPORT_INTERVAL_BYTES >= bytes.length) continue
      report({
        type: 'progress',
        ...labels,
        fraction: done / total,
        secondsLeft: (getSeconds() * (total - done)) / done
      })
    }
    hashes.set(file, hash.digest('hex'))
  }
  report({ type: 'finished', ...labels, seconds: getSeconds() })
  return hashes
}
