import { createRandom, shuffle } from '@sumo/internal/random'
import type { Example } from '@sumo/text'
import { sentencesToRead, type Preparation, type TrainingExample } from './example'

/** A document with a gold tree over its sentences. It needs no reference summary. */
export interface TreeExample extends Example {
  /** For each sentence, the index of its parent, or -1 for a root. */
  heads: number[]
}

/** Examples of the trees alone, shuffled: a discourse tree's one root is no summary, so they have no other target. */
export async function prepareTrees(
  trees: readonly TreeExample[],
  { featurizer, training }: Preparation,
): Promise<TrainingExample[]> {
  const examples: TrainingExample[] = []
  for (const tree of trees) {
    const { sentences, count } = sentencesToRead(tree, featurizer.config)
    const heads = headsWithin(
      tree,
      sentences.map(({ unit }) => unit),
      count,
    )
    if (sentences.length > 0)
      examples.push({ input: await featurizer.input(featurizer.analyze(sentences)), heads })
  }
  return shuffle(examples, createRandom(training.seed))
}

/** The tree over the sentences at `indices`: one whose parent is left out hangs on its nearest ancestor that is not. */
function headsWithin({ id, heads }: TreeExample, indices: readonly number[], sentences: number): number[] {
  if (
    heads?.length !== sentences ||
    !heads.every((head) => Number.isInteger(head) && head >= -1 && head < sentences)
  ) {
    throw new RangeError(`tree ${id}: heads must hold an index or -1 for each of its ${sentences} sentences`)
  }
  const placeOf = new Map(indices.map((sentence, place) => [sentence, place]))
  return indices.map((sentence) => {
    const ancestors: number[] = []
    for (let head = heads[sentence]; head >= 0; head = heads[head]) {
      if (ancestors.push(head) > sentences)
        throw new RangeError(`tree ${id}: the heads above sentence ${sentence} form a cycle`)
    }
    return placeOf.get(ancestors.find((ancestor) => placeOf.has(ancestor)) ?? -1) ?? -1
  })
}
