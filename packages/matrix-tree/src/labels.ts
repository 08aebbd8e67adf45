// Given the tree, each arc draws its label on its own. So a labelled graph is solved without its labels,
// and these functions take values between the two forms.
import type { Graph } from './graph'
import type { Solution } from './solution'

/** The probability of a label, given its arc. */
export function labelShare({ labelCount, labelShares }: Graph, arc: number, label: number): number {
  return labelShares ? labelShares[arc * labelCount + label] : 1
}

/** For each arc, the mean over its labels of `value(cell, arc)`, which is not asked about impossible labels. */
export function averageLabels(graph: Graph, value: (cell: number, arc: number) => number): Float64Array {
  const { labelCount } = graph
  return graph.scores.map((_, arc) => {
    let mean = 0
    for (let label = 0; label < labelCount; label++) {
      const share = labelShare(graph, arc, label)
      if (share > 0) mean += share * value(arc * labelCount + label, arc)
    }
    return mean
  })
}

/** A labelled table: each label's share of `value(cell, arc)`. */
function spreadLabels(graph: Graph, value: (cell: number, arc: number) => number): Float64Array {
  const { labelCount, scores, labelScores } = graph
  const table = new Float64Array(labelScores.length)
  for (let arc = 0, cell = 0; arc < scores.length; arc++) {
    for (let label = 0; label < labelCount; label++, cell++)
      table[cell] = labelShare(graph, arc, label) * value(cell, arc)
  }
  return table
}

/** The marginals, shaped like the caller's scores. */
export function labelledMarginals(graph: Graph, solution: Solution): Float64Array {
  const marginals = solution.marginals()
  return graph.multiplicity ? spreadLabels(graph, (_, arc) => marginals[arc]) : marginals
}

/** The derivative of `labelledMarginals` along a direction of the same shape. */
export function labelledDerivative(graph: Graph, solution: Solution, direction: Float64Array): Float64Array {
  if (!graph.multiplicity) return solution.derivative(direction)
  const means = averageLabels(graph, (cell) => direction[cell])
  const marginals = solution.marginals().slice()
  const derivative = solution.derivative(means)
  return spreadLabels(graph, (cell, arc) => derivative[arc] + marginals[arc] * (direction[cell] - means[arc]))
}

/** The entropy of the heads, plus that of the labels given the heads. */
export function labelledEntropy(graph: Graph, solution: Solution): number {
  const { multiplicity, scores, labelScores } = graph
  let entropy = solution.entropy()
  if (multiplicity) {
    const surprises = averageLabels(
      graph,
      (cell, arc) => scores[arc] - labelScores[cell] + Math.log(multiplicity[arc]),
    )
    solution.marginals().forEach((marginal, arc) => (entropy += marginal * surprises[arc]))
  }
  return Math.max(0, entropy)
}
