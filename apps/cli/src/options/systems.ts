import { existsSync } from 'node:fs'
import type { MethodName, System } from '@sumo/runner'
import { type Command, Option } from 'commander'
import { addMethodSettings, METHODS, type MethodSettings, refuseIdleFlags } from './method'
import { listOf, repeated } from './values'

export interface SystemFlags extends MethodSettings {
  method?: MethodName[]
  model?: string[]
  predictions?: string[]
  module?: string[]
}

export function addSystemFlags(command: Command): Command {
  const methods: MethodName[] = [...METHODS, 'oracle']
  command
    .optionsGroup('Systems (each flag may be repeated, and a path may start with NAME=):')
    .addOption(
      new Option(
        '--method <names>',
        `with commas: ${methods.join(', ')} (with no system: lead,sumo)`,
      ).argParser(listOf(methods)),
    )
    .option('--model <name-or-dir>', "default, minilm, or a trained model's folder", repeated)
    .option('--predictions <file>', "another system's summaries, by id or line by line", repeated)
    .option('--module <file>', 'a method of your own: a JavaScript file that exports it', repeated)
  return addMethodSettings(command)
}

/** `NAME=PATH`, unless a file is really called that. */
export function splitName(argument: string): { name?: string; path: string } {
  const [, name, path] = /^([^=]+)=(.+)$/s.exec(argument) ?? []
  return name === undefined || existsSync(argument) ? { path: argument } : { name, path }
}

/**
 * The rows that the flags ask for. Models stand in for the bundled one of `sumo` or, if only discourse methods are
 * named, of each of those.
 */
export async function systemsOf(command: Command, flags: SystemFlags): Promise<System[]> {
  const { methodTakes } = await import('@sumo/runner')
  const [models, files, modules] = [flags.model, flags.predictions, flags.module].map((list = []) =>
    list.map(splitName),
  )
  const methods = new Set(
    flags.method ?? (models.length + files.length + modules.length > 0 ? [] : (['lead', 'sumo'] as const)),
  )
  if (models.length > 0 && ![...methods].some((method) => methodTakes(method, 'model'))) methods.add('sumo')
  await refuseIdleFlags(command, flags, [...methods])

  const rowsOf = (method: MethodName): System[] => {
    const settings = (['coherent', 'flexible', 'unit', 'value'] as const).filter((setting) =>
      methodTakes(method, setting),
    )
    const system = { method, ...Object.fromEntries(settings.map((setting) => [setting, flags[setting]])) }
    const takesModels =
      models.length > 0 && (methods.has('sumo') ? method === 'sumo' : methodTakes(method, 'model'))
    return takesModels ? models.map(({ name, path }) => ({ ...system, name, model: path })) : [system]
  }
  return [
    ...[...methods].flatMap(rowsOf),
    ...modules.map(({ name, path }) => ({ name, module: path })),
    ...files.map(({ name, path }) => ({ name, predictions: path })),
  ]
}
