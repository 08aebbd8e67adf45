import type { LengthLimit, MethodName, MethodOptions } from '@sumo/runner'
import { type Command, Option } from 'commander'
import { positiveInteger, share } from './values'

export const METHODS: MethodName[] = ['sumo', 'lead', 'knapsack', 'coverage', 'tree-knapsack', 'marcu']

export type MethodSettings = Pick<MethodOptions, 'coherent' | 'flexible' | 'unit' | 'value'>

export function addLengthFlags(command: Command, heading = 'Length (give at most one):'): Command {
  return command
    .optionsGroup(heading)
    .addOption(
      new Option('--sentences <n>', 'at most N sentences (default: 3)')
        .argParser(positiveInteger)
        .conflicts(['words', 'ratio']),
    )
    .addOption(new Option('--words <n>', 'at most N words').argParser(positiveInteger).conflicts('ratio'))
    .option('--ratio <r>', "at most this share of the document's words, such as 0.2", share)
    .optionsGroup('Options:')
}

export function lengthOptions({ sentences, words, ratio }: LengthLimit): LengthLimit {
  return { sentences, words, ratio }
}

export function addMethodSettings(command: Command): Command {
  return command
    .option('--coherent', 'sumo: never pick a sentence without the one it depends on')
    .addOption(
      new Option(
        '--flexible',
        'sumo: take one sentence more, or fewer, where that should be better',
      ).conflicts(['words', 'ratio', 'coherent']),
    )
    .addOption(
      new Option('--unit <unit>', 'discourse methods: pick clauses or whole sentences').choices([
        'edu',
        'sentence',
      ]),
    )
    .addOption(
      new Option('--value <value>', 'discourse methods: how a unit is valued').choices(['tf', 'log-tf']),
    )
    .optionsGroup('Options:')
}

/** The flags of `summarize` and `batch`, which run one method. */
export function addMethodFlags(command: Command, methods = METHODS): Command {
  addLengthFlags(command)
    .optionsGroup('Method:')
    .addOption(new Option('--method <name>', 'how to choose; sumo if not given').choices(methods))
    .option('--model <name-or-dir>', "minilm, or a trained model's folder, in place of the default one")
    .addOption(
      new Option('--module <file>', 'a method of your own: a JavaScript file that exports it').conflicts(
        'method',
      ),
    )
  return addMethodSettings(command)
}

/** A flag that would change nothing is bad usage, since whoever gave it expects that it does. */
export async function refuseIdleFlags(
  command: Command,
  flags: Partial<Record<'model' | 'steps' | keyof MethodSettings, unknown>>,
  methods: MethodName[],
): Promise<void> {
  const { methodTakes } = await import('@sumo/runner')
  for (const setting of ['model', 'coherent', 'flexible', 'steps', 'unit', 'value'] as const) {
    if (flags[setting] === undefined || methods.some((method) => methodTakes(method, setting))) continue
    const takers = METHODS.filter((method) => methodTakes(method, setting))
    command.error(`error: --${setting} works only with --method ${takers.join('|')}`)
  }
}

export async function methodOptions(command: Command, flags: MethodOptions): Promise<MethodOptions> {
  const { method, module, model, coherent, flexible, steps, unit, value } = flags
  await refuseIdleFlags(command, flags, module === undefined ? [method ?? 'sumo'] : [])
  return { ...lengthOptions(flags), method, module, model, coherent, flexible, steps, unit, value }
}
