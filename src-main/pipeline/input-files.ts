import { mkdir, rename, rm } from 'node:fs/promises'
import path from 'node:path'
import { exportPart, type TablePart } from '../workspace/stages'
import type { Workspace } from '../workspace/workspace'
import { listJobIdFiles } from './task-directory'

/** A cache of the Parquet files that tasks read. Each is written once while any job is active. */
export class InputFiles {
  private readonly directory: string
  private readonly files = new Map<string, Promise<void>>()

  constructor(private readonly workspace: Workspace) {
    this.directory = path.join(workspace.tasksDirectory, 'inputs')
  }

  async getFile(tablePart: TablePart): Promise<string> {
    const file = this.getPath(tablePart)
    if (!this.files.has(file)) this.trackWrite(file, () => exportPart(this.workspace, tablePart, file))
    await this.files.get(file)
    return file
  }

  /** Moves a task's `output` file into the cache, which avoids exporting the same rows again. */
  adopt(tablePart: TablePart, output: string): Promise<void> {
    const file = this.getPath(tablePart)
    return this.trackWrite(file, () => rename(output, file))
  }

  /** The files are kept while a cluster job may still read them. */
  async clear(): Promise<void> {
    this.files.clear()
    if ((await listJobIdFiles(this.workspace.tasksDirectory)).length > 0) return
    await rm(this.directory, { recursive: true, force: true })
  }

  private trackWrite(file: string, write: () => Promise<void>): Promise<void> {
    const written = mkdir(this.directory, { recursive: true }).then(write)
    this.files.set(file, written)
    written.catch(() => this.files.delete(file))
    return written
  }

  private getPath({ key, table, part }: TablePart): string {
    return path.join(this.directory, `${key}-${part}-${table}.parquet`)
  }
}
