import {
  MAX_PROJECTIVE_NODES,
  readTreeKind,
  type TreeKind,
  type TreeOptions,
} from '@sumo/internal/arc-scores'
import { checkChoice } from '@sumo/internal/checks'
import { kernelFor, MAX_KEPT_NODES } from './kernel/engine'
import type { Source } from './input/source'
import { readScores } from './input/tables'
import type { Precision } from './types'

const OPTION_NAMES = ['singleRoot', 'projective', 'precision', 'seed']
const PRECISIONS = ['float64', 'float32'] as const

/** Checked scores, in tables of n + 1 rows: one for each head, and the root's last. */
export interface Graph extends TreeKind {
  /** How error messages begin. */
  caller: string
  size: number
  /** 1 if the scores have no labels. */
  labelCount: number
  /** The caller's scores, each arc a run of `labelCount`. The diagonal is `-Infinity`. */
  labelScores: Float64Array
  /** Each arc's best score. Without labels this is `labelScores` itself. */
  scores: Float64Array
  /**
   * With labels, an arc weighs exp(score) times this, from 1 to `labelCount`. It is kept apart because
   * a huge score would round its logarithm away.
   */
  multiplicity: Float64Array | undefined
  /** With labels, the probability of each given its arc. */
  labelShares: Float64Array | undefined
}

type Shape = Omit<Graph, 'labelScores' | 'scores' | 'multiplicity' | 'labelShares'>

/** The options, checked. */
export interface Settings extends TreeKind {
  precision: Precision
}

/** A parser may give both packages one object of options. Ignoring the decoder's would answer another question. */
function refuseDecoderOptions(caller: string, options: object): void {
  const { required, forbidden } = options as {
    required?: unknown[]
    forbidden?: unknown[]
  }
  if (required?.length || forbidden?.length) {
    throw new RangeError(
      `${caller}: required and forbidden are the decoder's options; use constrain, or mask arcs with -Infinity`,
    )
  }
}

export function readSettings(
  caller: string,
  options: (TreeOptions & { precision?: unknown }) | undefined,
): Settings {
  const { singleRoot, projective } = readTreeKind(caller, options, OPTION_NAMES)
  if (options !== undefined) refuseDecoderOptions(caller, options)
  const { precision = 'float64' } = options ?? {}
  return { singleRoot, projective, precision: checkChoice(`${caller}: precision`, precision, PRECISIONS) }
}

/** Checks and copies the caller's scores. */
export function readGraph(source: Source, options: TreeOptions | undefined): Graph {
  return withScores(shapeOf(source, readSettings(source.caller, options)), readScores(source))
}

/** `readGraph` with no allocation and one copy less, for a graph that is not used once another is solved. */
export function readLoneGraph(source: Source, kind: TreeKind, precision: Precision = 'float64'): Graph {
  const shape = shapeOf(source, kind)
  const fitsKernel = shape.labelCount === 1 && shape.size > 0 && shape.size <= MAX_KEPT_NODES
  const scores = readScores(source, fitsKernel ? kernelFor(shape.size) : undefined)
  for (let cell = 0; precision === 'float32' && cell < scores.length; cell++) {
    // A score beyond float32's range stays as it is, so that it neither forbids nor overflows.
    if (Number.isFinite(Math.fround(scores[cell]))) scores[cell] = Math.fround(scores[cell])
  }
  return withScores(shape, scores)
}

function shapeOf({ caller, size, labelCount = 1 }: Source, { singleRoot, projective }: TreeKind): Shape {
  if (projective && size > MAX_PROJECTIVE_NODES) {
    throw new RangeError(
      `${caller}: ${size} nodes are past the limit of ${MAX_PROJECTIVE_NODES} for projective trees`,
    )
  }
  return { caller, size, singleRoot, projective, labelCount }
}

/** A graph of the same shape with other scores. */
export function withScores(
  { caller, size, singleRoot, projective, labelCount }: Shape,
  labelScores: Float64Array,
): Graph {
  const graph: Graph = {
    caller,
    size,
    singleRoot,
    projective,
    labelCount,
    labelScores,
    scores: labelScores,
    multiplicity: undefined,
    labelShares: undefined,
  }
  if (labelCount === 1) return graph
  graph.scores = new Float64Array((size + 1) * size)
  graph.multiplicity = new Float64Array(graph.scores.length)
  const shares = (graph.labelShares = new Float64Array(labelScores.length))
  for (let arc = 0, start = 0; start < labelScores.length; arc++, start += labelCount) {
    const end = start + labelCount
    let best = -Infinity
    for (let cell = start; cell < end; cell++) if (labelScores[cell] > best) best = labelScores[cell]
    graph.scores[arc] = best
    graph.multiplicity[arc] = 1
    if (best === -Infinity) continue
    let sum = 0
    for (let cell = start; cell < end; cell++) sum += shares[cell] = Math.exp(labelScores[cell] - best)
    for (let cell = start; cell < end; cell++) shares[cell] /= sum
    graph.multiplicity[arc] = sum
  }
  return graph
}

/** The same graph, in which `dependent` may take only the heads that pass `isKept`; head n is the root. */
export function restrictHeads(graph: Graph, dependent: number, isKept: (head: number) => boolean): Graph {
  const { size, labelCount } = graph
  const labelScores = graph.labelScores.slice()
  for (let head = 0; head <= size; head++) {
    const start = (head * size + dependent) * labelCount
    if (!isKept(head)) labelScores.fill(-Infinity, start, start + labelCount)
  }
  return withScores(graph, labelScores)
}
