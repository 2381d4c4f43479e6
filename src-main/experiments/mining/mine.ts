import { constants, copyFile } from 'node:fs/promises'
import path from 'node:path'
import { InputError } from '../../core/errors'
import { replaceFile } from '../../io/atomic-write'
import type { Session, Watcher } from '../../pipeline/session'
import { getPartDirectory } from '../../wikipedia/stages/mining-stage'
import { TITLES_FILE } from '../../wikipedia/stages/pair-lines'
import { PAIRS_FILE } from '../../wikipedia/stages/write-stage'
import { recordInputFiles } from '../../workspace/input-files'
import { checkOutput, listWorkspaceInputs } from '../check-output'
import { importCorpus } from '../corpora/corpora'
import { planMining } from './plan'
import { type MineRequest, type MineResult, resolveMineSettings } from './request'
import { runMining } from './run'
import { withWorkDirectory } from './work-directory'

/** Makes a comparable corpus from two Wikipedia dumps. Nothing is written or saved unless both were read completely. */
export async function mine(session: Session, request: MineRequest, watcher: Watcher): Promise<MineResult> {
  const { out, titlesOut, save = out === undefined } = request
  const settings = resolveMineSettings(request)
  if (out === undefined && !save)
    throw new InputError('The corpus has no destination. Set "out" to a file, or "save" to true.')
  const inputs = [...request.dumps.flat(), ...(request.links ?? []), request.titles]
  if (out !== undefined) await checkOutput(out, [...inputs, titlesOut, session.workspace.file])
  if (titlesOut !== undefined)
    await checkOutput(titlesOut, [...inputs, ...(await listWorkspaceInputs(session.workspace))])
  const basePath = out ?? session.workspace.file ?? path.join(session.workspace.tasksDirectory, 'wikipedia')
  const directory = path.resolve(`${basePath}.mining`)
  const plan = await planMining(request, settings, directory, watcher)

  return withWorkDirectory(
    session,
    { workDirectory: directory, keep: request.keepWork ?? false, watcher },
    async (ledger) => {
      const result = await ledger.job(watcher, (job) => runMining(job, plan), settings.threads)
      const getOutputPath = (name: string): string => path.join(getPartDirectory(plan, 'write'), name)
      const copyOutput = (name: string, file: string): Promise<void> =>
        replaceFile(file, (temporaryPath) => copyFile(getOutputPath(name), temporaryPath, constants.COPYFILE_FICLONE))
      if (titlesOut !== undefined) await copyOutput(TITLES_FILE, titlesOut)
      if (out !== undefined) await copyOutput(PAIRS_FILE, out)
      if (!save) return result
      await recordInputFiles(session.workspace, inputs)
      const { languages } = result
      const sources = [{ path: out ?? getOutputPath(PAIRS_FILE), format: 'jsonl' }]
      const name = request.name ?? `wikipedia-${languages.join('-')}`
      return {
        ...result,
        corpus: await importCorpus(session, { languages, sources, name, isTemporary: out === undefined }, watcher)
      }
    }
  )
}
