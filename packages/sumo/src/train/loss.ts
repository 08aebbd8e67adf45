import { treeCrfLoss } from '@sumo/matrix-tree/tfjs'
import type { Dropout } from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { WORD_OUTPUTS } from '../model/weight-shapes'
import { buildBatch, joined } from './batch'
import type { Graph } from './graph'
import type { Lesson } from './lesson'
import type { TrainingConfig } from './recipe'
import type { TreeScores } from './structure'

// Added, not clamped to, so that a saturated marginal still has a gradient.
const FLOOR = 1e-6

/** The loss of some lessons, summed over them. */
export function lossOf(
  graph: Graph,
  lessons: readonly Lesson[],
  training: TrainingConfig,
  dropout?: Dropout,
): tf.Scalar {
  const batch = buildBatch(
    lessons.map(({ passage }) => passage),
    graph.config,
  )
  const { roots, trees, words } = graph.apply(batch, dropout)
  const losses = [
    tf.mul<tf.Scalar>(rootLoss(roots, lessons), training.iterationLoss === 'mean' ? 1 / roots.length : 1),
  ]
  if (words) losses.push(tf.mul(wordLoss(words, lessons), training.wordLossWeight))
  for (const scores of trees.filter(({ grid }) =>
    grid.documents.some((document) => lessons[document].heads),
  )) {
    losses.push(tf.mul(treeLoss(scores, lessons), training.treeLossWeight))
  }
  return tf.addN(losses)
}

/** Targets, and beside them 1 where there is one. A lesson without targets gives `size` zeros to both. */
function targetsOf(
  lessons: readonly Lesson[],
  key: 'roots' | 'words',
  size: (lesson: Lesson) => number,
  shape: number[],
): tf.Tensor[] {
  return [
    lessons.map((lesson) => lesson[key] ?? new Float32Array(size(lesson))),
    lessons.map((lesson) => new Float32Array(size(lesson)).fill(lesson[key] ? 1 : 0)),
  ].map((parts) => tf.tensor(joined(parts), shape))
}

/** Equation 12, with the minus sign that it lacks in print. */
function rootLoss(roots: tf.Tensor2D[], lessons: readonly Lesson[]): tf.Scalar {
  const [isRoot, isKnown] = targetsOf(
    lessons,
    'roots',
    ({ passage }) => passage.tokens.lengths.length,
    roots[0].shape,
  )
  const isNotRoot = tf.sub(isKnown, isRoot)
  const likelihoods = roots.map((root) =>
    tf.add(tf.mul(isRoot, tf.log(tf.add(root, FLOOR))), tf.mul(isNotRoot, tf.log(tf.sub(1 + FLOOR, root)))),
  )
  return tf.neg(tf.sum<tf.Scalar>(tf.addN(likelihoods)))
}

function wordLoss(logits: tf.Tensor2D, lessons: readonly Lesson[]): tf.Scalar {
  const [targets, isKnown] = targetsOf(
    lessons,
    'words',
    ({ passage }) => passage.ids.length * WORD_OUTPUTS,
    logits.shape,
  )
  return tf.sum(tf.mul(tf.sub(tf.softplus(logits), tf.mul(logits, targets)), isKnown))
}

/** The negative log-probability of the gold trees. An open head, `null`, costs nothing. */
function treeLoss(
  { grid: { documents, lengths }, arcs, roots }: TreeScores,
  lessons: readonly Lesson[],
): tf.Scalar {
  const heads = documents.map(
    (document, row) => lessons[document].heads ?? new Array<null>(lengths[row]).fill(null),
  )
  return tf.sum(treeCrfLoss(arcs, roots, heads, { lengths }))
}
