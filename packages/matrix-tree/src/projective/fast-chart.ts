import type { Random } from '@sumo/internal/random'
import { instantiate, reserve } from '@sumo/internal/wasm'
import { getEngine } from '../kernel/engine'
import { fromFixed, toFixed } from '../fixed-point'
import type { Graph } from '../graph'
import { findLikeliestArcs, MARGINAL_ERROR, type ProjectiveSolution, type WidestSolution } from '../solution'
import { CHART } from '../wasm.generated'
import { grammarFor, type Grammar } from '../projective-grammar'
import { WideChart } from './wide-chart'

/** log 2 in two parts. The first times a whole number below 2^21 is exact (Cody and Waite 1980). */
const LN2_HIGH = 0.6931471803691238
const LN2_LOW = 1.9082149292705877e-10
const LARGEST_SCORE = 1e6
/** The trees of a masked arc are left out if, together, they are this many nats less likely than the rest. */
const NEGLIGIBLE = 1500
/** There are fewer than 7^n projective trees. */
const TREES_PER_NODE = 7
/** About where a marginal underflows. */
const LEAST_MARGINAL = 1e-300
/** The memory of a chart this wide, about 20 MB, is kept between calls. */
const MAX_KEPT_NODES = 256

type Pass = 'inside' | 'outside' | 'insideSlopes' | 'outsideSlopes'

/** What assembly/chart.ts exports. */
interface Assembly extends Record<Pass, (...join: number[]) => void> {
  memory: WebAssembly.Memory
  arrange(rowCells: number, planeCells: number): void
}

let kept: Assembly | undefined

/** The solution in WebAssembly SIMD, or nothing if it cannot run or a huge score counts. Valid until the next. */
export function solveFastChart(graph: Graph): FastChart | undefined {
  if (getEngine() !== 'wasm') return undefined
  const assembly =
    graph.size <= MAX_KEPT_NODES ? (kept ??= instantiate<Assembly>(CHART)) : instantiate<Assembly>(CHART)
  const chart = new FastChart(graph, grammarFor(graph), assembly)
  return chart.fill() ? chart : undefined
}

/**
 * Inside-outside in which each cell is a mantissa in [1, 2) times a power of two of its own, so nothing overflows
 * or underflows, and no logarithm is taken. Zero is 0 · 2^-Infinity.
 */
class FastChart implements ProjectiveSolution {
  private readonly mantissas: Float64Array
  private readonly exponents: Float64Array
  private knownMarginals: Float64Array | undefined

  constructor(
    private readonly graph: Graph,
    private readonly grammar: Grammar,
    private readonly assembly: Assembly,
  ) {
    reserve(assembly.memory, 5 * grammar.cellCount * 8)
    assembly.arrange(grammar.stride, grammar.cellCount)
    this.mantissas = this.plane(0).fill(0)
    this.exponents = this.plane(1).fill(-Infinity)
  }

  /** The inside pass. False if there is no tree, or if its answer would not be exact. */
  fill(): boolean {
    const { mantissas, exponents } = this
    const { size, scores, multiplicity, labelCount } = this.graph
    const { weights, units } = this.grammar
    let bestMask = -Infinity
    let best = 0
    for (let arc = 0; arc < scores.length; arc++) {
      const score = scores[arc]
      if (score < -LARGEST_SCORE) {
        bestMask = Math.max(bestMask, score)
        continue
      }
      const exponent = Math.floor(score * Math.LOG2E)
      const mantissa = Math.exp(score - exponent * LN2_HIGH - exponent * LN2_LOW)
      mantissas[weights[arc]] = multiplicity ? mantissa * multiplicity[arc] : mantissa
      exponents[weights[arc]] = exponent
      if (score > best) best = score
    }
    if (best > LARGEST_SCORE) return false
    for (const cell of units) {
      mantissas[cell] = 1
      exponents[cell] = 0
    }
    this.run('inside')
    return this.logPartition() > bestMask + size * (best + Math.log(TREES_PER_NODE * labelCount)) + NEGLIGIBLE
  }

  logPartition(): number {
    const { total } = this.grammar
    return this.exponents[total] * Math.LN2 + Math.log(this.mantissas[total])
  }

  exactLogPartition(): bigint {
    const { total } = this.grammar
    const ln2 = toFixed(LN2_HIGH) + toFixed(LN2_LOW)
    return BigInt(this.exponents[total]) * ln2 + toFixed(Math.log(this.mantissas[total]))
  }

  /** A cell's flow is the chance that the derivation has it, which for a weight's cell is its arc's marginal. */
  marginals(): Float64Array {
    if (this.knownMarginals) return this.knownMarginals
    const flows = this.plane(2).fill(0)
    flows[this.grammar.total] = 1
    this.run('outside')
    return (this.knownMarginals = this.grammar.readArcs(flows, 1))
  }

  marginalError(arc: number): number {
    return this.graph.scores[arc] < -LARGEST_SCORE
      ? 0
      : MARGINAL_ERROR * this.marginals()[arc] + LEAST_MARGINAL
  }

  /** A cell's slope is the derivative of its logarithm: the mean total of the direction over its derivations. */
  derivative(direction: Float64Array): Float64Array {
    const { weights } = this.grammar
    const slopes = this.plane(3).fill(0)
    const flowSlopes = this.plane(4).fill(0)
    for (let arc = 0; arc < weights.length; arc++) {
      if (this.mantissas[weights[arc]] > 0) slopes[weights[arc]] = direction[arc]
    }
    this.marginals()
    this.run('insideSlopes')
    this.run('outsideSlopes')
    const derivative = this.grammar.readArcs(flowSlopes)
    // A huge direction can overflow on the way to a result that fits.
    return derivative.every(Number.isFinite) ? derivative : this.widen().derivative(direction)
  }

  /** log Z − E[score], unless the two are large enough to cancel. */
  entropy(): number {
    const { size, scores, multiplicity } = this.graph
    const marginals = this.marginals()
    const likeliest = findLikeliestArcs(marginals, size)
    let entropy = fromFixed(
      likeliest.reduce((rest, arc) => rest - toFixed(scores[arc]), this.exactLogPartition()),
    )
    let magnitude = 0
    marginals.forEach((marginal, arc) => {
      if (marginal === 0) return
      const lead = scores[arc] - scores[likeliest[arc % size]] + Math.log(multiplicity?.[arc] ?? 1)
      entropy -= marginal * lead
      magnitude += marginal * Math.abs(lead)
    })
    return magnitude < 1e3 * Math.max(1, entropy) ? entropy : this.widen().entropy()
  }

  sample(random: Random): Int32Array {
    const { mantissas, exponents } = this
    return this.grammar.sample(
      (left, right, total) =>
        mantissas[left] * mantissas[right] * 2 ** (exponents[left] + exponents[right] - exponents[total]),
      random,
    )
  }

  widen(): WidestSolution {
    return new WideChart(this.graph)
  }

  private plane(index: number): Float64Array {
    const { cellCount } = this.grammar
    return new Float64Array(this.assembly.memory.buffer, index * cellCount * 8, cellCount)
  }

  private run(pass: Pass): void {
    const { joins } = this.grammar
    const work = this.assembly[pass]
    const isUpwards = pass === 'inside' || pass === 'insideSlopes'
    for (let index = 0; index < joins.length; index++) {
      const { target, left, right, terms, spans } = joins[isUpwards ? index : joins.length - 1 - index]
      work(target, left, right, terms, spans)
    }
  }
}
