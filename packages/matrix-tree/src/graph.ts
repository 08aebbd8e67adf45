import { readSingleRoot, type TreeOptions } from '@sumo/internal/arc-scores'
import { checkOptionNames } from '@sumo/internal/options'
import { kernelFor, MAX_KEPT_NODES } from './fast/engine'
import type { Kernel } from './fast/kernel'
import type { Source } from './input/source'
import { readScores } from './input/tables'

const OPTION_NAMES = ['singleRoot', 'projective', 'seed']

/** Checked scores, in tables of n + 1 rows: one for each head, and the root's last. */
export interface Graph {
  /** How error messages begin. */
  caller: string
  size: number
  singleRoot: boolean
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
}

/** A parser may give both packages one object of options. Ignoring the decoder's would answer another question. */
function refuseDecoderOptions(caller: string, options: object): void {
  const { projective, required, forbidden } = options as {
    projective?: boolean
    required?: unknown[]
    forbidden?: unknown[]
  }
  if (projective) throw new RangeError(`${caller}: there is no projective mode`)
  if (required?.length || forbidden?.length) {
    throw new RangeError(
      `${caller}: required and forbidden are the decoder's options; use constrain, or mask arcs with -Infinity`,
    )
  }
}

/** Checks and copies the caller's scores. */
export function readGraph(source: Source, options: TreeOptions | undefined, kernel?: Kernel): Graph {
  const { caller, size, labelCount = 1 } = source
  const singleRoot = readSingleRoot(caller, options)
  checkOptionNames(caller, options, OPTION_NAMES)
  if (options !== undefined) refuseDecoderOptions(caller, options)
  return withScores({ caller, size, singleRoot, labelCount }, readScores(source, kernel))
}

/** `readGraph` with no allocation and one copy less, for a graph that is not used once another is solved. */
export function readLoneGraph(source: Source, options: TreeOptions | undefined): Graph {
  const { size, labelCount = 1 } = source
  const fitsKernel = labelCount === 1 && size > 0 && size <= MAX_KEPT_NODES
  return readGraph(source, options, fitsKernel ? kernelFor(size) : undefined)
}

/** A graph of the same shape with other scores. */
export function withScores(
  { caller, size, singleRoot, labelCount }: Omit<Graph, 'labelScores' | 'scores' | 'multiplicity'>,
  labelScores: Float64Array,
): Graph {
  const graph: Graph = {
    caller,
    size,
    singleRoot,
    labelCount,
    labelScores,
    scores: labelScores,
    multiplicity: undefined,
  }
  if (labelCount === 1) return graph
  graph.scores = new Float64Array((size + 1) * size)
  graph.multiplicity = new Float64Array(graph.scores.length)
  for (let arc = 0, start = 0; start < labelScores.length; arc++, start += labelCount) {
    let best = -Infinity
    let sum = 0
    for (let cell = start; cell < start + labelCount; cell++) best = Math.max(best, labelScores[cell])
    for (let cell = start; cell < start + labelCount; cell++) sum += Math.exp(labelScores[cell] - best)
    graph.scores[arc] = best
    graph.multiplicity[arc] = best === -Infinity ? 1 : sum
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
