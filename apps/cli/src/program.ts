import { Command } from 'commander'
import { description, version } from '../package.json'
import { addBatchCommand } from './commands/batch'
import { addDiscourseCommand } from './commands/discourse'
import { addEvaluateCommand } from './commands/evaluate'
import { addExperimentCommand } from './commands/experiment'
import { addFetchCommand } from './commands/fetch'
import { addMcpCommand } from './commands/mcp'
import { addPrepareCommand } from './commands/prepare'
import { addRougeCommand } from './commands/rouge'
import { addStudyCommand } from './commands/study'
import { addSummarizeCommand } from './commands/summarize'
import { addTrainCommand } from './commands/train'
import { examples } from './options/examples'
import { downloadEncoders } from './terminal/download'
import { oneLine } from './terminal/messages'
import { lockOutputs } from './terminal/output'

/**
 * Each file in commands/ declares its flags, and imports its packages only inside its action. An action fails by
 * throwing (exit 1), or with `command.error('error: …')` for bad usage (exit 2).
 */
const commands: ((program: Command) => void)[] = [
  addSummarizeCommand,
  addBatchCommand,
  addPrepareCommand,
  addTrainCommand,
  addEvaluateCommand,
  addRougeCommand,
  addExperimentCommand,
  addStudyCommand,
  addFetchCommand,
  addDiscourseCommand,
  addMcpCommand,
]

export function createProgram(): Command {
  const program = new Command('sumo')
    .description(description)
    .version(version)
    .exitOverride()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (message, write) => write(`${oneLine(message)}\n`) })
    .addHelpText('after', examples('sumo summarize article.txt', 'sumo help evaluate'))
  program.hook('preAction', (_program, command) => lockOutputs(command))
  program.hook('preAction', (_program, command) => downloadEncoders(command.opts(), command.args))
  for (const add of commands) add(program)
  return program
}
