import { Chart } from './chart'
import { ExactSum } from './exact-sum'
import { type Graph, scoreOf } from './graph'

/** Position 0 is the root and position `p` is node `p - 1`. A rightward span has its head at its left end. */
interface Charts {
  rightwardComplete: Chart
  leftwardComplete: Chart
  /** An arc between the two ends, and all that lies under it. */
  rightwardArc: Chart
  leftwardArc: Chart
}

/** The heads of the best projective tree, or undefined if there is none: Eisner's (1996) O(n³) algorithm. */
export function findBestProjectiveTree(graph: Graph): Int32Array | undefined {
  const charts = fillCharts(graph)
  return charts.rightwardComplete.has(0, graph.size) ? readHeads(charts, graph.size) : undefined
}

function fillCharts(graph: Graph): Charts {
  const width = graph.size + 1
  const [rightwardComplete, leftwardComplete, rightwardArc, leftwardArc] = [0, 1, 2, 3].map(
    () => new Chart(width),
  )
  const zero = new ExactSum()
  for (let position = 0; position < width; position++) {
    rightwardComplete.set(position, position, zero, position)
    leftwardComplete.set(position, position, zero, position)
  }
  for (let end = 1; end < width; end++) {
    for (let start = end - 1; start >= 0; start--) {
      // A single root is the first child of position 0, so no other child lies under its arc.
      const lastSplit = start === 0 && graph.singleRoot ? 0 : end - 1
      const under = rightwardComplete.bestJoin(leftwardComplete, start, end, 1, start, lastSplit)
      const rightward = scoreOf(graph, start - 1, end - 1)
      const leftward = start === 0 ? -Infinity : scoreOf(graph, end - 1, start - 1)
      if (under && leftward > -Infinity) {
        leftwardArc.set(start, end, new ExactSum().addSum(under.score).add(leftward), under.split)
      }
      if (under && rightward > -Infinity)
        rightwardArc.set(start, end, under.score.add(rightward), under.split)
      const toLeft = leftwardComplete.bestJoin(leftwardArc, start, end, 0, start, end - 1)
      if (toLeft) leftwardComplete.set(start, end, toLeft.score, toLeft.split)
      const toRight = rightwardArc.bestJoin(rightwardComplete, start, end, 0, start + 1, end)
      if (toRight) rightwardComplete.set(start, end, toRight.score, toRight.split)
    }
  }
  return { rightwardComplete, leftwardComplete, rightwardArc, leftwardArc }
}

function readHeads(charts: Charts, size: number): Int32Array {
  const { rightwardComplete, leftwardComplete, rightwardArc, leftwardArc } = charts
  const heads = new Int32Array(size)
  const pending: [chart: Chart, start: number, end: number][] = [[rightwardComplete, 0, size]]
  for (const [chart, start, end] of pending) {
    if (start === end) continue
    const split = chart.splitOf(start, end)
    if (chart === rightwardComplete) pending.push([rightwardArc, start, split], [chart, split, end])
    else if (chart === leftwardComplete) pending.push([chart, start, split], [leftwardArc, split, end])
    else {
      if (chart === rightwardArc) heads[end - 1] = start - 1
      else heads[start - 1] = end - 1
      pending.push([rightwardComplete, start, split], [leftwardComplete, split + 1, end])
    }
  }
  return heads
}
