// Focal loss (Lin et al. 2017) in place of equation 12: sentences that are already judged well count for less.

/** @type {import('@sumo/sumo/train').Plugin} */
export default {
  name: 'focal-loss',
  loss({ tf, losses, roots, labels, isLabelled }) {
    const probabilities = roots.at(-1)
    const focal = (targets, p) => tf.mul(tf.mul(targets, tf.square(tf.sub(1, p))), tf.log(tf.add(p, 1e-6)))
    const likelihood = tf.add(
      focal(labels, probabilities),
      focal(tf.sub(isLabelled, labels), tf.sub(1, probabilities)),
    )
    // The other built-in losses stay as they are.
    return tf.addN(Object.values({ ...losses, roots: tf.neg(tf.sum(likelihood)) }))
  },
}
