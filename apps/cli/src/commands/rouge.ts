import type { Command } from 'commander'
import { examples } from '../options/examples'
import { addScoringFlags, type ScoringFlags, scoringOptions } from '../options/scoring'
import { warn } from '../terminal/messages'
import { outputOption, refuseToOverwrite, writeOutput } from '../terminal/output'

interface Flags extends ScoringFlags {
  lines?: boolean
  common?: boolean
  summaryField?: string
  split?: string
}

export function addRougeCommand(program: Command): void {
  const command = program
    .command('rouge')
    .description('score a file of summaries against files of references')
    .argument('<candidate>', 'one summary with a sentence a line, or JSON Lines, CSV or Parquet of many')
    .argument('<reference...>', 'the same, or a corpus; several files give each summary several references')
    .option('--lines', 'plain text files hold one summary a line')
    .option('--common', 'score the ids that candidates and references share')
    .option('--summary-field <name>', 'the column of the references, if it has an unusual name')
    .option('--split <name>', 'the part of the corpus that holds the references')
    .addOption(outputOption())
  addScoringFlags(command)
    .addHelpText(
      'after',
      examples(
        'sumo rouge summary.txt reference.txt',
        'sumo rouge test.hypo test.target --lines --flavor google',
      ),
    )
    .action(async (candidate: string, references: string[], flags: Flags) => {
      const { lines, common, summaryField, split, output } = flags
      refuseToOverwrite(command, output, [candidate, ...references])
      const { formatRouge, rougeFiles } = await import('@sumo/runner')
      const evaluation = await rougeFiles(candidate, references, {
        ...scoringOptions(flags),
        lines,
        common,
        summaryField,
        split,
        onWarning: warn,
      })
      await writeOutput(await formatRouge(evaluation, flags.format), output)
    })
}
