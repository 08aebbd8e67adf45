import { loadTreeVectors } from '@sumo/internal/testing/trees'
import { crossEntropy, entropy, klDivergence, logPartition, marginals } from '@sumo/matrix-tree'
import { describe, test } from 'vitest'
import { expectClose, onBothEngines } from './support'

onBothEngines(() => {
  describe.each(['spanning-trees', 'extreme-scores'] as const)('%s', (file) => {
    test.each(loadTreeVectors(file))('$name, single root: $singleRoot', ({ singleRoot, ...vector }) => {
      const result = marginals(vector, { singleRoot })
      expectClose(result.arcs, vector.arcMarginals.flat())
      expectClose(result.roots, vector.rootMarginals)
      expectClose(result.logPartition, vector.logPartition)
      expectClose(logPartition(vector, { singleRoot }), vector.logPartition)
      expectClose(klDivergence(vector, vector, { singleRoot }), 0, 1e-9)
      if (vector.entropy === undefined) return
      expectClose(entropy(vector, { singleRoot }), vector.entropy)
      expectClose(crossEntropy(vector, vector, { singleRoot }), vector.entropy, 1e-9)
    })
  })
})
