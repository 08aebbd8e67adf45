// What would otherwise show only after hours of training.
import { messageOf } from '@sumo/internal/errors'
import { fixedLength } from '../evaluation/length'
import { type Experiment, type ExperimentSystem, folderName, limitOf, type TrainedSystem } from './types'

const NO_TREE = 'gives no tree over sentences to measure'

async function checkTrained(
  { train, ...settings }: TrainedSystem,
  experiment: Experiment,
  namesSeeds: boolean,
): Promise<string | undefined> {
  if (train.data.length === 0) return 'has no "data" to train on, of its own or the experiment\'s'
  if (train.training?.seed !== undefined && !namesSeeds)
    return 'sets training.seed; list it in "seeds" instead'
  const initial =
    train.from === undefined ? undefined : await (await import('@sumo/sumo/node')).loadModel(train.from)
  const { checkCutOptions, resolveRecipe } = await import('@sumo/sumo/train')
  const { model } = resolveRecipe(train, initial?.config)
  try {
    checkCutOptions({ ...fixedLength(limitOf(experiment)), ...settings }, model)
  } catch (error) {
    return `could not be scored: ${messageOf(error)}`
  }
  return model.structure !== 'tree' && experiment.against ? NO_TREE : undefined
}

function checkUntrained(
  system: Exclude<ExperimentSystem, TrainedSystem>,
  { against }: Experiment,
): string | undefined {
  if ('tree' in system) return against ? undefined : 'is a tree, which needs "against"'
  const hasTree = !('predictions' in system || system.module || (system.method ?? 'sumo') !== 'sumo')
  return against && !hasTree ? NO_TREE : undefined
}

/** Whether two systems' models would go in one folder, though they are not the same. */
function clash(one: ExperimentSystem, other: ExperimentSystem): boolean {
  if (!('train' in one && 'train' in other) || one.recipe === undefined || other.recipe === undefined)
    return false
  return (
    folderName(one.recipe) === folderName(other.recipe) &&
    JSON.stringify(one.train) !== JSON.stringify(other.train)
  )
}

/** Checks that each system suits the experiment and the other systems. */
export async function checkSystems(experiment: Experiment, namesSeeds: boolean): Promise<void> {
  for (const [index, system] of experiment.systems.entries()) {
    const { name } = system
    const fault =
      'train' in system
        ? await checkTrained(system, experiment, namesSeeds)
        : checkUntrained(system, experiment)
    if (fault) throw new TypeError(`"${name}" ${fault}`)
    for (const earlier of experiment.systems.slice(0, index)) {
      if (folderName(earlier.name) === folderName(name))
        throw new RangeError(`the name "${name}" is too like an earlier system's`)
      if (clash(earlier, system))
        throw new RangeError(
          `the training files of "${earlier.name}" and "${name}" share a name, and so a folder; rename one`,
        )
    }
  }
}
