import { FRACTION_BITS } from '../fixed-point'
import type { Graph } from '../graph'
import { checkHasTree } from '../reachability'
import { BigCells } from './big-cells'
import type { Cells } from './cells'
import { FloatCells } from './float-cells'
import { Scaling, stepsToFixed } from './scaling'
import { SlopedCells } from './sloped-cells'

/** Sums of weights' steps stay exact in float64 if no weight lies more steps down than this. */
const FLOAT_FLOOR = 2n ** 36n

/** The most nodes for which BigInt arithmetic is tried. */
const MAX_BIG_NODES = 512

/** Chooses the cells that a graph's scores need, and hands them out with its weights loaded. */
export class Arithmetic {
  /** In fixed point. */
  logPartition = 0n
  private readonly scaling: Scaling
  /** Whether likely trees use weights below `FLOAT_FLOOR`. */
  private needsBigInt = false
  /** What the last load took off every tree's score. */
  private shift = 0n

  /** `places` has the cell of each arc's weight, if that is not the arc's own number. */
  constructor(
    private readonly graph: Graph,
    private readonly cellCount: number,
    places?: Int32Array,
  ) {
    checkHasTree(graph)
    this.scaling = new Scaling(graph, places)
  }

  /** Settles the arithmetic, so it comes first. `sumTrees` returns the cell in which it leaves Z. */
  findLogPartition(sumTrees: (cells: Cells) => number): void {
    const attempt = (): void => {
      const cells = this.load()
      this.logPartition = cells.log(sumTrees(cells)) + this.shift
    }
    attempt()
    this.needsBigInt = this.logPartition - this.scaling.total() < -stepsToFixed(FLOAT_FLOOR / 2n)
    if (this.needsBigInt) attempt()
  }

  load(): Cells {
    return this.loadInto(this.needsBigInt ? this.createBigCells() : new FloatCells(this.cellCount))
  }

  loadSloped(mixing: boolean): SlopedCells {
    return new SlopedCells(this.load(), this.cellCount, mixing)
  }

  /** Cells with as many digits as marginals need, if they are to weigh these values. */
  loadFor(values: Float64Array): { cells: BigCells; precision: bigint } {
    const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1)
    const precision = FRACTION_BITS + BigInt(Math.ceil(Math.log2(largest) + Math.log2(values.length)))
    return { cells: this.loadInto(this.createBigCells(precision)), precision }
  }

  private loadInto<Kind extends Cells>(cells: Kind): Kind {
    this.shift = this.scaling.load(cells, cells instanceof BigCells ? this.scaling.depth : FLOAT_FLOOR)
    return cells
  }

  private createBigCells(precision?: bigint): BigCells {
    const { caller, size } = this.graph
    if (size <= MAX_BIG_NODES) return new BigCells(this.cellCount, precision)
    throw new RangeError(
      `${caller}: scores this far apart need long arithmetic, and ${size} nodes are past its limit of ` +
        `${MAX_BIG_NODES}; forbid arcs with -Infinity, not with a huge number`,
    )
  }
}
