import type { Dropout } from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { WORD_OUTPUTS } from '../model/weight-shapes'
import { buildBatch } from './batch'
import type { Graph } from './graph'
import type { Lesson } from './lesson'
import type { TrainingConfig } from './recipe'

// Added, not clamped to, so that a saturated marginal still has a gradient.
const FLOOR = 1e-6

/** The loss of some lessons, summed over them. */
export function lossOf(
  graph: Graph,
  lessons: readonly Lesson[],
  training: TrainingConfig,
  dropout?: Dropout,
): tf.Scalar {
  const batch = buildBatch(lessons.map(({ passage }) => passage))
  const { roots, words } = graph.apply(batch, dropout)

  const cells = new Float32Array(batch.sentenceMask.length)
  lessons.forEach((lesson, document) => cells.set(lesson.roots, document * batch.longest))
  const isRoot = tf.tensor2d(cells, roots[0].shape)
  const isNotRoot = tf.sub(tf.tensor2d(batch.sentenceMask, roots[0].shape), isRoot)
  // Equation 12, with the minus sign that it lacks in print.
  const likelihoods = roots.map((root) =>
    tf.sum(
      tf.add(tf.mul(isRoot, tf.log(tf.add(root, FLOOR))), tf.mul(isNotRoot, tf.log(tf.sub(1 + FLOOR, root)))),
    ),
  )
  const rootLoss = tf.mul<tf.Scalar>(
    tf.addN(likelihoods),
    training.iterationLoss === 'mean' ? -1 / roots.length : -1,
  )
  if (!words) return rootLoss

  const targets = new Float32Array(words.size)
  const weights = new Float32Array(words.size)
  lessons.forEach((lesson, document) =>
    batch.slots[document].forEach((slot, token) => {
      for (let output = 0; lesson.words && output < WORD_OUTPUTS; output++) {
        targets[slot * WORD_OUTPUTS + output] = lesson.words[token * WORD_OUTPUTS + output]
        weights[slot * WORD_OUTPUTS + output] = training.wordLossWeight
      }
    }),
  )
  const crossEntropy = tf.sub(tf.softplus(words), tf.mul(words, tf.tensor2d(targets, words.shape)))
  return tf.add(rootLoss, tf.sum(tf.mul(crossEntropy, tf.tensor2d(weights, words.shape))))
}
