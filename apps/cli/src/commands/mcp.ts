import type { MethodOptions } from '@sumo/runner'
import type { Command } from 'commander'
import { examples } from '../options/examples'
import { addMethodSettings, MODEL_HELP } from '../options/method'
import { note } from '../terminal/messages'

export function addMcpCommand(program: Command): void {
  const command = program
    .command('mcp')
    .description(
      'serve summaries to an assistant by the Model Context Protocol, on standard input and output',
    )
    .argument('[folder...]', 'the only folders whose files it may read; with none, it takes only text')
    .option('--model <name-or-dir>', MODEL_HELP)
  addMethodSettings(command, ['plugin'])
    .addHelpText('after', examples('sumo mcp ~/Documents ~/papers'))
    .action(async (folders: string[], flags: MethodOptions) => {
      await (await import('../mcp/server')).serveMcp(folders, flags)
      if (process.stdin.isTTY) note('Waiting for a client on standard input; end with Ctrl-D.')
    })
}
