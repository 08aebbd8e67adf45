import { dense, layerNorm, type Declare, type Operations, type Packing } from '@sumo/transformer-encoder/core'
import type { Config } from '../config/model-config'
import { sentenceFeatureCount, type Encoded } from './sentence-encoder'

/**
 * Adds to each sentence's vector what follows from its statistics, its two neighbours and its window's mean. The mean
 * shows the genre, on which the worth of every statistic depends.
 */
export function contextLayer<T>(
  declare: Declare<T>,
  config: Config,
): (ops: Operations<T>, encoded: Encoded<T>, documents: Packing) => T {
  const { width, contextWidth } = config
  const inputWidth = 4 * width + sentenceFeatureCount(config)
  const expand = dense(declare, 'context.expand', { inputWidth, outputWidth: contextWidth })
  const contract = dense(declare, 'context.contract', { inputWidth: contextWidth, outputWidth: width })
  const norm = layerNorm(declare, 'context.norm', config)
  return (ops, { sentences, sentenceFeatures }, documents) => {
    const { sequenceOf } = documents
    const neighbours = [-1, 1].map((offset) =>
      ops.gather(
        sentences,
        sequenceOf.map((own, row) => (sequenceOf[row + offset] === own ? row + offset : row)),
      ),
    )
    const ones = ops.constant(new Float32Array(sequenceOf.length).fill(1), 1)
    const mean = ops.gather(ops.pool(sentences, ones, documents, 'linear'), sequenceOf)
    const inputs = ops.concat([
      sentences,
      ...neighbours,
      mean,
      ...(sentenceFeatures ? [sentenceFeatures] : []),
    ])
    return norm(ops, ops.add(sentences, contract(ops, ops.dropout(expand(ops, inputs, { relu: true })))))
  }
}
