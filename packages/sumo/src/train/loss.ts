import { treeCrfLoss } from '@sumo/matrix-tree/tfjs'
import type { Dropout } from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { tfjsBackend, type PaddedGraph } from '../backends/tfjs'
import { concatenate, toBatch, type Tree } from '../network/backend'
import type { Network } from '../network/network'
import { WORD_OUTPUTS } from '../network/word-head'
import type { TrainingExample } from './example'
import type { Plugin } from './plugin'
import type { TrainingConfig } from './recipe'

// Added, not clamped to, so that a saturated marginal still has a gradient.
const FLOOR = 1e-6

/** The loss of some examples, summed over them. */
export function lossOf(
  network: Network<tf.Tensor2D>,
  examples: readonly TrainingExample[],
  { training, plugin, dropout }: { training: TrainingConfig; plugin?: Plugin; dropout?: Dropout },
): tf.Scalar {
  const batch = toBatch(examples.map(({ input }) => input))
  const { roots, trees, words, vectors } = network(tfjsBackend(dropout), batch)
  const [labels, isLabelled] = targetsOf(
    examples,
    'roots',
    ({ input }) => input.lengths.length,
    roots[0].shape,
  )
  const share = training.iterationLoss === 'mean' ? 1 / roots.length : 1
  const losses: Record<string, tf.Scalar> = { roots: tf.mul(rootLoss(roots, labels, isLabelled), share) }
  if (words) losses.words = tf.mul(wordLoss(words, examples), training.wordLossWeight)
  const gold = trees
    .filter(({ graph }) => graph.documents.some((document) => examples[document].heads))
    .map(({ graph, scores }) => treeLoss(graph as PaddedGraph, scores[scores.length - 1], examples))
  if (gold.length > 0) losses.trees = tf.mul(tf.addN(gold), training.treeLossWeight)
  if (!plugin?.loss) return tf.addN(Object.values(losses))
  const loss = plugin.loss({
    tf,
    losses,
    roots,
    labels,
    isLabelled,
    vectors,
    words,
    documents: batch.documents,
  })
  if (loss?.rank !== 0) throw new TypeError("the plug-in's loss must return a scalar tensor")
  return loss
}

/** Targets, and beside them 1 where there is one. An example without targets gives `size` zeros to both. */
function targetsOf(
  examples: readonly TrainingExample[],
  key: 'roots' | 'words',
  size: (example: TrainingExample) => number,
  shape: [number, number],
): tf.Tensor2D[] {
  return [
    examples.map((example) => example[key] ?? new Float32Array(size(example))),
    examples.map((example) => new Float32Array(size(example)).fill(example[key] ? 1 : 0)),
  ].map((parts) => tf.tensor2d(concatenate(parts), shape))
}

/** Equation 12, with the minus sign that it lacks in print. */
function rootLoss(roots: tf.Tensor2D[], isRoot: tf.Tensor, isKnown: tf.Tensor): tf.Scalar {
  const isNotRoot = tf.sub(isKnown, isRoot)
  const likelihoods = roots.map((root) =>
    tf.add(tf.mul(isRoot, tf.log(tf.add(root, FLOOR))), tf.mul(isNotRoot, tf.log(tf.sub(1 + FLOOR, root)))),
  )
  return tf.neg(tf.sum<tf.Scalar>(tf.addN(likelihoods)))
}

function wordLoss(logits: tf.Tensor2D, examples: readonly TrainingExample[]): tf.Scalar {
  const [targets, isKnown] = targetsOf(
    examples,
    'words',
    ({ input }) => input.ids.length * WORD_OUTPUTS,
    logits.shape,
  )
  return tf.sum(tf.mul(tf.sub(tf.softplus(logits), tf.mul(logits, targets)), isKnown))
}

/** The negative log-probability of the gold trees. An open head, `null`, costs nothing. */
function treeLoss(
  graph: PaddedGraph,
  scores: Tree<tf.Tensor2D>,
  examples: readonly TrainingExample[],
): tf.Scalar {
  const { documents, lengths } = graph
  const heads = documents.map(
    (document, row) => examples[document].heads ?? new Array<null>(lengths[row]).fill(null),
  )
  return tf.sum(treeCrfLoss(...graph.shaped(scores), heads, { lengths }))
}
