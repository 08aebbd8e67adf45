import { dirname, join, parse } from 'node:path'
import type { EvaluationFormat, ExperimentOptions } from '@sumo/runner'
import type { Command } from 'commander'
import { backendOption } from '../options/backend'
import { examples } from '../options/examples'
import { threadCount } from '../options/values'
import { reportDownload } from '../terminal/download'
import { note, warn } from '../terminal/messages'
import { writeOutput } from '../terminal/output'
import { withProgress } from '../terminal/progress'
import { reportTraining } from '../terminal/training'

interface Flags extends Partial<
  Pick<ExperimentOptions, 'output' | 'models' | 'encoderCache' | 'backend' | 'jobs'>
> {
  dataDir?: string
}

const TABLE_FILES = {
  markdown: 'table.md',
  latex: 'table.tex',
  csv: 'table.csv',
  json: 'table.json',
} as const

export function addExperimentCommand(program: Command): void {
  program
    .command('experiment')
    .description('train and score everything behind one table, skipping what is finished')
    .argument('<file>', 'a JSON file that names the data, the systems and the seeds')
    .option('-o, --output <folder>', "for the models, scores and tables (default: runs/ and the file's name)")
    .option(
      '--models <folder>',
      'for the models of training files, which experiments share (default: models, beside the output)',
    )
    .option('--encoder-cache <folder>', "for a pretrained encoder's states (default: in that folder)")
    .option('--data-dir <folder>', "where the file's corpora are (default: its own folder)")
    .addOption(backendOption())
    .option('-j, --jobs <n>', 'threads for scoring (default: every core)', threadCount)
    .addHelpText('after', examples('sumo experiment experiments/table-1.json --data-dir data'))
    .action(async (file: string, { dataDir, output = join('runs', parse(file).name), ...flags }: Flags) => {
      const runner = await import('@sumo/runner')
      const experiment = await runner.readExperimentFile(file, dataDir)
      await runner.lockFolder(output, { onWarning: warn })
      const render = await withProgress({ label: 'Steps' }, async (progress) => {
        const listeners = {
          onStage: note,
          onWarning: warn,
          onEvent: reportTraining(progress),
          download: reportDownload(progress),
        }
        const options = { output, models: join(dirname(output), 'models'), ...flags, ...listeners }
        return experiment.against
          ? runner.formatTreeEvaluation.bind(undefined, await runner.runTreeExperiment(experiment, options))
          : runner.formatEvaluation.bind(undefined, await runner.runExperiment(experiment, options))
      })
      for (const [format, name] of Object.entries(TABLE_FILES)) {
        await writeOutput(await render(format as EvaluationFormat), join(output, name))
      }
      await writeOutput(await render())
    })
}
