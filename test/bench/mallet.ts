import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { measureProcess } from './measure'

const MIN_COUNT = 5

function runJava(peersDirectory: string, ...args: string[]) {
  const classes = ['mallet.jar', 'mallet-deps.jar'].map((jar) => path.join(peersDirectory, 'dist', jar)).join(':')
  // The heap that MALLET's own launcher gives it.
  return measureProcess(path.join(peersDirectory, 'bin', 'java'), ['-Xmx1g', '-cp', classes, ...args])
}

/** Writes the tokens that Crosslex would keep as MALLET's input. The seconds are those of MALLET's own import. */
export async function importForMallet(peersDirectory: string, nounsFile: string, directory: string) {
  const pairs = gunzipSync(readFileSync(nounsFile))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const files: string[] = []
  let seconds = 0
  for (const side of ['source', 'target']) {
    const documents: string[][] = pairs.map((pair) => pair[side].text.split(/\s+/).filter(Boolean))
    const counts = new Map<string, number>()
    for (const word of documents.flat()) counts.set(word, (counts.get(word) ?? 0) + 1)
    const text = path.join(directory, `${side}.txt`)
    writeFileSync(
      text,
      documents
        .map((words, id) => `${id}\tx\t${words.filter((word) => counts.get(word)! >= MIN_COUNT).join(' ')}\n`)
        .join('')
    )
    files.push(path.join(directory, `${side}.seq`))
    const options = ['--input', text, '--output', files.at(-1)!, '--keep-sequence', '--token-regex', '\\S+']
    seconds += (await runJava(peersDirectory, 'cc.mallet.classify.tui.Csv2Vectors', ...options)).seconds
  }
  return { files, seconds }
}

/** `sweepSeconds` is the sum of the times that MALLET prints for its sweeps. */
export async function trainMallet(
  peersDirectory: string,
  files: string[],
  topics: number,
  sweeps: number,
  state?: string
) {
  const trained = await runJava(
    peersDirectory,
    ...['cc.mallet.topics.PolylingualTopicModel', '--language-inputs', ...files, '--num-topics', String(topics)],
    // Its alpha is the sum over topics, and it runs one sweep more than it is asked to.
    ...['--alpha', '50', '--optimize-interval', '0', '--num-iterations', String(sweeps - 1)],
    ...['--show-topics-interval', '0', '--random-seed', '1', ...(state ? ['--output-state', state] : [])]
  )
  const log = trained.stdout.split('Data loaded.')[1]
  // Each line has the milliseconds of ten sweeps and, after a tab, the running total and the likelihood.
  const times = log.split('\n').flatMap((line) => /^[\d ]*/.exec(line)![0].split(' ').filter(Boolean).map(Number))
  if (times.length !== sweeps)
    throw new Error(`MALLET printed ${times.length} sweeps, not ${sweeps}:\n${trained.stdout}`)
  return { ...trained, sweepSeconds: times.reduce((sum, time) => sum + time) / 1000 }
}
