// Losses whose value and gradient come from one pass in JavaScript, where tensor operations would take dozens.
import * as tf from '@tensorflow/tfjs-core'
import type { Config } from '../config/model-config'
import { logSoftmaxOverHeads } from '../features/similarity'
import { BIGRAM, chanceOf, oddsOf, wordEvents } from '../network/word-chances'
import { WORD_OUTPUTS } from '../network/word-head'
import type { TrainingExample } from './example'

/** `compute` returns the loss, and fills in its gradient. */
function fused(
  input: tf.Tensor2D,
  compute: (values: Float32Array, gradient: Float32Array) => number,
): tf.Scalar {
  const gradient = new Float32Array(input.size)
  const loss = compute(input.dataSync() as Float32Array, gradient)
  const gradFunc = (upstream: tf.Scalar): tf.Tensor => tf.mul(tf.tensor2d(gradient, input.shape), upstream)
  return tf.customGrad(() => ({ value: tf.scalar(loss), gradFunc }))(input)
}

/** The cross-entropy of each logit alone. */
function lossByToken(logits: Float32Array, targets: Float32Array, gradient: Float32Array): number {
  let loss = 0
  for (let at = 0; at < logits.length; at++) {
    const odds = oddsOf(logits[at])
    loss += Math.max(logits[at], Math.log1p(odds)) - targets[at] * logits[at]
    gradient[at] = chanceOf(odds) - targets[at]
  }
  return loss
}

/** The cross-entropy of each term and bigram once, with the sum of its mentions' odds for its own. */
function lossByEvent(
  logits: Float32Array,
  targets: Float32Array,
  gradient: Float32Array,
  { document }: TrainingExample,
): number {
  const { eventOf, count } = wordEvents(document)
  const [odds, wanted, mentions] = [new Float64Array(count), new Float64Array(count), new Int32Array(count)]
  for (let at = 0; at < logits.length; at++) {
    if (eventOf[at] < 0) continue
    odds[eventOf[at]] += gradient[at] = oddsOf(logits[at])
    wanted[eventOf[at]] += targets[at]
    mentions[eventOf[at]]++
  }
  let loss = 0
  const slopes = odds.map((sum, event) => {
    if (mentions[event] <= (event < document.tokens.terms.length * BIGRAM ? event % BIGRAM : 0)) return 0
    const [target, total] = [wanted[event] / mentions[event], sum + 1e-30]
    loss += Math.log1p(total) - (target && target * Math.log(total))
    return 1 / (1 + total) - target / total
  })
  for (let at = 0; at < logits.length; at++) if (eventOf[at] >= 0) gradient[at] *= slopes[eventOf[at]]
  return loss
}

/** The word head's loss. A token counts in the window whose core holds it. */
export function wordLoss(
  logits: tf.Tensor2D,
  examples: readonly TrainingExample[],
  pooling: Config['wordPooling'],
): tf.Scalar {
  return fused(logits, (values, gradient) => {
    let [loss, first] = [0, 0]
    for (const example of examples) {
      const { words: targets, weight } = example
      const edgeOf = (sentence: number): number => example.document.tokens.starts[sentence] * WORD_OUTPUTS
      const cores = example.windows.map(({ window, core, input }) => {
        const inBatch = first + edgeOf(core.start) - edgeOf(window.start)
        first += input.ids.length * WORD_OUTPUTS
        return { inBatch, start: edgeOf(core.start), end: edgeOf(core.end) }
      })
      if (!targets) continue
      const [own, slopes] = [new Float32Array(targets.length), new Float32Array(targets.length)]
      for (const { inBatch, start, end } of cores)
        own.set(values.subarray(inBatch, inBatch + end - start), start)
      loss += weight * (pooling === 'odds' ? lossByEvent : lossByToken)(own, targets, slopes, example)
      for (const { inBatch, start, end } of cores)
        for (let at = start; at < end; at++) gradient[inBatch + at - start] = weight * slopes[at]
    }
    return loss
  })
}

/** The cross-entropy of each known head among its dependent's, for arcs of documents that are padded to the first. */
export function headLoss(arcs: tf.Tensor2D, heads: readonly (number | null)[][]): tf.Scalar {
  const longest = heads[0].length
  return fused(arcs, (values, gradient) => {
    let loss = 0
    heads.forEach((gold, document) => {
      const first = document * longest ** 2
      const scores = logSoftmaxOverHeads(values.slice(first, first + longest ** 2), gold.length, longest)
      gold.forEach((head, dependent) => {
        if (head === null || head < 0) return
        loss -= scores[head * longest + dependent]
        for (let other = 0, at = dependent; other < gold.length; other++, at += longest)
          if (other !== dependent) gradient[first + at] = Math.exp(scores[at]) - Number(other === head)
      })
    })
    return loss
  })
}
