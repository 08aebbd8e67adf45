import { join, parse } from 'node:path'
import type { ExperimentOptions } from '@sumo/runner'
import type { Command } from 'commander'
import { backendOption } from '../options/backend'
import { examples } from '../options/examples'
import { threadCount } from '../options/values'
import { note, warn } from '../terminal/messages'
import { writeOutput } from '../terminal/output'
import { withProgress } from '../terminal/progress'
import { reportTraining } from '../terminal/training'

interface Flags extends Partial<Pick<ExperimentOptions, 'output' | 'backend' | 'jobs'>> {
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
    .option('--data-dir <folder>', "where the file's paths start (default: its own folder)")
    .addOption(backendOption())
    .option('-j, --jobs <n>', 'threads for scoring (default: every core)', threadCount)
    .addHelpText('after', examples('sumo experiment experiments/news.json --data-dir data'))
    .action(
      async (file: string, { dataDir, backend, jobs, output = join('runs', parse(file).name) }: Flags) => {
        const { formatEvaluation, readExperimentFile, runExperiment } = await import('@sumo/runner')
        const experiment = await readExperimentFile(file, dataDir)
        const evaluation = await withProgress({ label: 'Steps' }, (progress) =>
          runExperiment(experiment, {
            output,
            backend,
            jobs,
            onStage: note,
            onWarning: warn,
            onEvent: reportTraining(progress),
          }),
        )
        for (const [format, name] of Object.entries(TABLE_FILES)) {
          await writeOutput(
            await formatEvaluation(evaluation, format as keyof typeof TABLE_FILES),
            join(output, name),
          )
        }
        await writeOutput(await formatEvaluation(evaluation))
      },
    )
}
