import { exportFigure, exportTable, makeTable, WORD_LISTS } from '../api/tables'
import { checkOutput } from '../api/workspace'
import { InputError } from '../core/errors'
import { buildChartOption, CHART_KINDS, type ChartStyle } from '../presentation/chart'
import { getMinimumHeight } from '../presentation/chart-parts'
import { TABLE_FORMATS, type TableFormat, tableText } from '../presentation/formats'
import type { CliCommand } from './command'
import { print } from './output'
import { addTableOptions, buildTableRequest, type TableOptions } from './table-options'

type Options = TableOptions & { readonly format?: TableFormat; readonly out?: string }

export function addTableCommand(program: CliCommand): void {
  addTableOptions(program.command('table').description("Print or save a table of an experiment's results"))
    .addChoiceOption('--list <kind>', 'a table of words in place of figures', WORD_LISTS)
    .option('--method <name>', 'whose words are listed (default: the last method)')
    .option('--examples <words>', 'the source words of the list')
    .option('--top <n>', 'the rows of the list (default: 10)')
    .addChoiceOption('--format <name>', "default: by --out's extension, or markdown", Object.keys(TABLE_FORMATS))
    .option('--out <file>', 'write it here, and not to standard output')
    .addExamples(
      'table topics.yaml --workspace study.crosslex --format latex',
      'table topics --workspace study.crosslex --metrics acc1 --buckets frequency --gains --out buckets.xlsx',
      'table topics --workspace study.crosslex --list only --method response-bc'
    )
    .setWorkspaceAction(async (session, watcher, experiment: string | undefined, options: Options) => {
      const { format, out } = options
      if (out !== undefined) await checkOutput(out, [experiment])
      const table = await makeTable(session, await buildTableRequest(session, experiment, options), watcher)
      if (out !== undefined) return exportTable(session, { table, file: out, format })
      if (format === 'xlsx') throw new InputError('A workbook is not text. Name a file for it with --out.')
      // On a TTY, the signatures would scroll the table off the screen.
      const isInteractive = format === undefined && process.stdout.isTTY
      await print(tableText(isInteractive ? { ...table, signatures: [] } : table, format ?? 'markdown'))
    })
}

interface FigureOptions extends TableOptions, ChartStyle {
  readonly out: string
  readonly width?: number
  readonly height?: number
}

export function addFigureCommand(program: CliCommand): void {
  addTableOptions(program.command('figure').description("Draw a table's rows as bars or lines over its columns"))
    .requiredOption('--out <file>', 'ending in .pdf, .svg or .png')
    .addChoiceOption('--kind <name>', 'default: lines over numbers, else bars', CHART_KINDS)
    .addNumberOption('--width <pixels>', 'at 96 to the inch (default: 600)', 'integer', 100, 4000)
    .addNumberOption('--height <pixels>', 'default: 360, or more for many rows', 'integer', 100, 4000)
    .addExamples(
      'figure topics --workspace study.crosslex --columns topics --metrics acc1 --out topics.pdf',
      'figure topics --workspace study.crosslex --buckets quantiles:4 --metrics mrr --spread interval --out buckets.png'
    )
    .setWorkspaceAction(async (session, watcher, experiment: string | undefined, options: FigureOptions) => {
      const { out: file, width, height } = options
      const request = await buildTableRequest(session, experiment, { ...options, significance: false })
      if ('list' in request.table) throw new InputError('A list of words cannot be drawn. Use crosslex table.')
      const table = await makeTable(session, request, watcher)
      const option = buildChartOption(table, { kind: options.kind ?? request.table.chart, width })
      if (height !== undefined && Array.isArray(option.grid) && height < getMinimumHeight(option))
        throw new InputError(
          `--height ${height} would cut off some of the ${table.rows.length} rows, which need ` +
            `${getMinimumHeight(option)} pixels. Leave it out, or show fewer rows with --where.`
        )
      await exportFigure(session, { option, file, width, height })
    })
}
