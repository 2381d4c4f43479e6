import { MultiBar, type SingleBar } from 'cli-progress'
import type { JobEvent } from '../api/workspace'
import { formatDuration } from '../presentation/numbers'

const TITLE_WIDTH = 34
const LOG_INTERVAL_MS = 10_000

/** Reports progress on standard error: as bars on a TTY, and otherwise as periodic log lines. */
export class ProgressBars {
  private readonly multiBar: MultiBar | undefined = process.stderr.isTTY
    ? new MultiBar({
        format: '{title} {bar} {percentage}% {remaining}',
        barsize: 24,
        clearOnComplete: true,
        barCompleteChar: '█',
        barIncompleteChar: '░'
      })
    : undefined
  private readonly bars = new Map<string, SingleBar>()
  private readonly loggedAt = new Map<string, number>()

  readonly report = (event: JobEvent): void => {
    if (event.type === 'note') return this.print(event.text)
    const title = event.title.padEnd(TITLE_WIDTH)
    if (event.type === 'started') {
      this.loggedAt.set(event.key, performance.now())
      if (this.multiBar) this.bars.set(event.key, this.multiBar.create(1, 0, { title, remaining: '' }))
    } else if (event.type === 'progress') {
      this.updateBar(event.key, title, event.fraction, event.secondsLeft)
    } else {
      this.removeBar(event.key)
      if (event.type === 'finished') this.print(`${title} done in ${formatDuration(event.seconds)}`)
    }
  }

  stop(): void {
    for (const key of [...this.bars.keys()]) this.removeBar(key)
  }

  private updateBar(key: string, title: string, fraction: number, secondsLeft: number | undefined): void {
    const remaining = secondsLeft === undefined ? '' : `${formatDuration(Math.ceil(secondsLeft))} left`
    this.bars.get(key)?.update(fraction, { remaining })
    if (this.multiBar || performance.now() - (this.loggedAt.get(key) ?? Infinity) < LOG_INTERVAL_MS) return
    this.loggedAt.set(key, performance.now())
    this.print(`${title} ${Math.floor(100 * fraction)}% ${remaining}`)
  }

  private removeBar(key: string): void {
    const bar = this.bars.get(key)
    if (!bar) return
    this.bars.delete(key)
    this.multiBar?.remove(bar)
    if (this.bars.size === 0) this.multiBar?.stop()
  }

  private print(line: string): void {
    if (!this.multiBar || this.bars.size === 0) return void process.stderr.write(`${line}\n`)
    this.multiBar.log(`\x1b[K${line}\n`)
    this.multiBar.update()
  }
}
