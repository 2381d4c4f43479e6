import { InputError } from '../../core/errors'
import { type BySide, mapSides, SIDES } from '../../core/sides'
import type { Stage } from '../../core/stage'
import type { Job } from '../../pipeline/job'
import { createStep } from '../../pipeline/plan'
import { describeDropReasons, type DropCounts } from '../../wikipedia/drop-reasons'
import type { MiningPlan } from '../../wikipedia/plan'
import { fetchStage } from '../../wikipedia/stages/fetch-stage'
import { joinStage } from '../../wikipedia/stages/join-stage'
import { linksStage } from '../../wikipedia/stages/links-stage'
import { scanStage } from '../../wikipedia/stages/scan-stage'
import { writeStage } from '../../wikipedia/stages/write-stage'
import type { MineResult } from './request'

type Totals = Pick<MineResult, 'words' | 'sentences'>

/** Runs the stages that are not cached. The corpus is then in the directory of the last stage. */
export async function runMining(job: Job, plan: MiningPlan): Promise<MineResult> {
  const languages = mapSides((side) => plan.wikis[side].language)
  const corpus = { languages, annotation: 'none' } as const
  async function runStage<Report>(stage: Stage, argument: MiningPlan = plan): Promise<Report[]> {
    const step = await createStep(stage, { settings: {}, corpus, argument, inputs: [] })
    return (await job.runStep(step)).tasks.map(({ report }) => report as Report)
  }

  if (plan.links.length > 0) await runStage(linksStage)
  const pages = countPages(plan, await runStage(scanStage))
  const [joined] = await runStage<DropCounts & { revisit: number[] }>(joinStage)
  if (joined.kept === 0) throw createNoPairError(plan, joined.dropped)
  const completed = { ...plan, revisit: joined.revisit }
  if (joined.revisit.length > 0) await runStage(fetchStage, completed)
  const [written] = await runStage<DropCounts & { totals: Totals }>(writeStage, completed)

  const disambiguation = (joined.dropped.disambiguation ?? 0) + (written.dropped.disambiguation ?? 0)
  const dropped = { ...joined.dropped, ...written.dropped, ...(disambiguation > 0 && { disambiguation }) }
  if (written.kept === 0) throw createNoPairError(plan, dropped)
  return { languages, pages, pairs: written.kept, ...written.totals, dropped }
}

function countPages(plan: MiningPlan, reports: readonly { side: number; pages: number }[]): BySide<number> {
  const pages = mapSides((side) => reports.reduce((sum, report) => sum + (report.side === side ? report.pages : 0), 0))
  const empty = plan.dumps.find((piece) => SIDES.some((side) => piece.side === side && pages[side] === 0))
  if (empty) throw new InputError(`${empty.path}: the dump holds no page. Get the wiki's pages-articles file.`)
  return pages
}

function createNoPairError({ wikis }: MiningPlan, dropped: DropCounts['dropped']): InputError {
  const [source, target] = wikis.map((wiki) => wiki.site)
  const reasons = describeDropReasons(dropped).map(([count, reason]) => `${count} ${reason}`)
  if (reasons.length === 0) {
    return new InputError(
      `No page of ${source} or ${target} links to the other. Since 2013 links are kept outside the text: ` +
        `give ${source}-latest-langlinks.sql.gz with --links.`
    )
  }
  const isFiltered = dropped.domain ?? dropped.short ?? dropped.ratio
  const remedy = isFiltered ? 'Loosen the filters.' : 'Check that the dumps and the links are whole and of one date.'
  return new InputError(`No link between ${source} and ${target} gave a pair: ${reasons.join('; ')}. ${remedy}`)
}
