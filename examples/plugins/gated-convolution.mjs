// A gated convolution (Dauphin et al. 2017) over each sentence and its two neighbours, before the tree is induced.

/** @type {import('@sumo/sumo/train').Plugin} */
export default {
  name: 'gated-convolution',
  documentLayer(declare, { width }) {
    const value = declare('value', [3 * width, width], 'glorot')
    const gate = declare('gate', [3 * width, width], 'glorot')

    // `sentences` has a row for each sentence of a batch, and `documents` says where each document starts.
    return (ops, sentences, { sequenceOf }) => {
      const neighbour = (offset) =>
        ops.gather(
          sentences,
          sequenceOf.map((document, row) => (sequenceOf[row + offset] === document ? row + offset : row)),
        )
      const window = ops.concat([neighbour(-1), sentences, neighbour(1)])
      return ops.add(sentences, ops.times(ops.affine(window, value), ops.sigmoid(ops.affine(window, gate))))
    }
  },
}
