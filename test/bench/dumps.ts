// Mines two multistream dumps beside gensim's segment_wiki, on the same files and cores.
// Usage: npm run build:engine && npx tsx test/bench/dumps.ts [MEGABYTES OF XML] [DIRECTORY] [--alone]
// gensim comes from the peers that `npm run bench` installs, or from the conda prefix in CROSSLEX_PEERS.
import { availableParallelism, tmpdir } from 'node:os'
import path from 'node:path'
import { resolvePackagePath } from '../../src-main/core/package-path'
import { buildDumps } from './dump-corpus'
import { measureCpu } from './measure'

const [megabytes = '1000', directory = path.join(tmpdir(), 'crosslex-dumps')] = process.argv
  .slice(2)
  .filter((argument) => argument !== '--alone')
const { source, target, links } = buildDumps(directory, Number(megabytes))

/** Runs the commands one after another. */
async function measureCommands(name: string, ...commands: string[][]) {
  const result = { name, seconds: 0, cpuSeconds: 0, peakMegabytes: 0 }
  for (const command of commands) {
    const { seconds, cpuSeconds, bytes } = await measureCpu(command)
    result.seconds += seconds
    result.cpuSeconds += cpuSeconds
    result.peakMegabytes = Math.max(result.peakMegabytes, bytes / 1e6)
  }
  console.error(JSON.stringify(result))
  return result
}

const buildMineCommand = (sections: string) => [
  ...[process.execPath, resolvePackagePath('out', 'main', 'cli.js'), 'mine', '--source', source, '--target', target],
  ...['--links', links, '--sections', sections, '--out', path.join(directory, `${sections}.jsonl`)]
]
const buildGensimCommand = (dump: string) => [
  ...[
    path.join(process.env.CROSSLEX_PEERS ?? path.resolve('.cache/peers'), 'bin', 'python'),
    '-m',
    'gensim.scripts.segment_wiki',
    '-f',
    dump
  ],
  ...['-o', path.join(directory, 'gensim.jsonl'), '--workers', String(availableParallelism())]
]

const results = [
  await measureCommands('crosslex, leads', buildMineCommand('lead')),
  await measureCommands('crosslex, whole articles', buildMineCommand('all'))
]
const peer = process.argv.includes('--alone')
  ? undefined
  : await measureCommands('gensim', buildGensimCommand(source), buildGensimCommand(target))
console.table(
  [...results, ...(peer ? [peer] : [])].map(({ name, seconds, cpuSeconds, peakMegabytes }) => ({
    name,
    seconds: Math.round(seconds),
    'CPU seconds': Math.round(cpuSeconds),
    'peak MB': Math.round(peakMegabytes),
    ...(peer && {
      '× by clock': (peer.seconds / seconds).toFixed(1),
      '× by CPU': (peer.cpuSeconds / cpuSeconds).toFixed(1)
    })
  }))
)
