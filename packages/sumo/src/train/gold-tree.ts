import { createRandom, shuffle } from '@sumo/internal/random'
import { sentencesOf, type Example } from '@sumo/text'
import { flatten } from './augment'
import { readWindows, splitExample, type Preparation, type TrainingExample } from './example'

/** A document with a gold tree over its sentences. It needs no reference summary. */
export interface TreeExample extends Example {
  /** For each sentence, the index of its parent, or -1 for a root. */
  heads: number[]
  /** For each sentence, an earlier one that it needs in order to be understood, or -1. */
  needs?: number[]
}

/** Examples of the trees alone, shuffled: a discourse tree's one root is no summary, so they have no other target. */
export async function prepareTrees(
  trees: readonly TreeExample[],
  { featurizer, training }: Preparation,
): Promise<TrainingExample[]> {
  const random = createRandom(training.seed)
  const examples: TrainingExample[] = []
  for (const tree of trees) {
    // Its heads count the sentences as they are split here, so no layout may be inferred.
    const { sentences, units, title } = splitExample(
      { ...tree, sentences: sentencesOf(tree) },
      featurizer.config,
    )
    const heads = headsWithin(
      tree,
      sentences.map(({ unit }) => unit),
      units.length,
    )
    const { needs: needed } = tree
    if (needed && needed.length !== units.length)
      throw new RangeError(
        `tree ${tree.id}: needs must hold an index or -1 for each of its ${units.length} sentences`,
      )
    const needs = needed && sentences.map(({ unit }) => Number(needed[unit] >= 0))
    // Text often arrives without its layout, its capitals or a known language, so a learned prior sees each tree both ways.
    const hidden = { capitals: random() < 0.5, vocabulary: random() < 0.25 }
    const readings = [
      { sentences, title },
      ...(featurizer.config.learnedPriorWidth > 0
        ? [{ sentences: random() < 0.6 ? flatten(sentences) : sentences, hidden }]
        : []),
    ]
    for (const { sentences, ...options } of heads.length > 0 ? readings : []) {
      const document = featurizer.analyze(sentences, options)
      examples.push({ document, windows: await readWindows(document, featurizer), weight: 1, heads, needs })
    }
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
