import { instantiate, isValid, reserve } from '@sumo/internal/wasm'
import type { Precision, TableOf } from '../types'
import { FLOAT32, FLOAT64, FUSED_PRODUCTS, PRODUCTS } from '../wasm.generated'
import { LEAST_TREE_CHANCE, type Kernel } from './kernel'

/**
 * Denormal numbers are a hundred times slower, so float32 eliminates with no weight below this, whose square is
 * normal. That moves Z by at most n² times it over the chance of a tree, and is allowed while that is below
 * `FLOAT32_ERROR`. The marginals are taken from the true weights.
 */
const LEAST_FLOAT32_WEIGHT = 2 ** -56
const FLOAT32_ERROR = 1e-6

/** What assembly/index.ts exports. Addresses are unsigned, though they arrive signed. */
export interface Assembly extends Record<
  'POWERS' | 'scores' | 'marginals' | 'shifts' | 'weights' | 'pivots' | 'tangents',
  WebAssembly.Global
> {
  memory: WebAssembly.Memory
  arrange(size: number): number
  scoresAreValid(): number
  findShifts(): void
  exponentiate(): void
  eliminate(singleRoot: boolean, leastTreeChance: number, leastWeight: number): number
  reverse(singleRoot: boolean): void
  differentiate(singleRoot: boolean): void
}

let products: string | undefined

/** A new instance with its own memory. Throws where the engine or the page's policy refuses WebAssembly SIMD. */
export function createAssembly(precision: Precision): Assembly {
  const env = { memory: new WebAssembly.Memory({ initial: 1 }) }
  products ??= isValid(FUSED_PRODUCTS) ? FUSED_PRODUCTS : PRODUCTS
  const { multiplyFloat32, multiplyFloat64 } = instantiate<WebAssembly.Exports>(products, { env })
  const [module, multiplyTiles] =
    precision === 'float32' ? [FLOAT32, multiplyFloat32] : [FLOAT64, multiplyFloat64]
  const assembly = instantiate<Assembly>(module, { env, tiles: { multiplyTiles } })
  const powers = new Float64Array(assembly.memory.buffer, assembly.POWERS.value, 256)
  powers.forEach((_, index) => (powers[index] = 2 ** (index / 256)))
  return assembly
}

/** The kernel in WebAssembly SIMD. It takes over the instance's memory from any earlier one. */
export class SimdKernel<Chosen extends Precision> implements Kernel<TableOf<Chosen>> {
  readonly scores: TableOf<Chosen>
  readonly shifts: TableOf<Chosen>
  readonly weights: TableOf<Chosen>
  readonly pivots: TableOf<Chosen>
  readonly marginals: TableOf<Chosen>
  readonly tangents: TableOf<Chosen>

  constructor(
    private readonly assembly: Assembly,
    private readonly precision: Chosen,
    readonly size: number,
  ) {
    reserve(assembly.memory, assembly.arrange(size) >>> 0)
    const { buffer } = assembly.memory
    const Values = precision === 'float32' ? Float32Array : Float64Array
    const view = (address: WebAssembly.Global, rows: number): TableOf<Chosen> =>
      new Values(buffer, address.value >>> 0, rows * size) as TableOf<Chosen>
    this.scores = view(assembly.scores, size + 1)
    this.marginals = view(assembly.marginals, size + 1)
    this.shifts = view(assembly.shifts, 1)
    this.weights = view(assembly.weights, size + 1)
    this.pivots = view(assembly.pivots, 1)
    this.tangents = view(assembly.tangents, size + 1)
  }

  scoresAreValid(): boolean {
    return this.assembly.scoresAreValid() !== 0
  }

  findShifts(): void {
    this.assembly.findShifts()
  }

  exponentiate(): void {
    this.assembly.exponentiate()
  }

  eliminate(singleRoot: boolean): boolean {
    const { assembly, size, precision } = this
    if (precision === 'float64') return assembly.eliminate(singleRoot, LEAST_TREE_CHANCE, 0) !== 0
    const leastTreeChance = (size * size * LEAST_FLOAT32_WEIGHT) / FLOAT32_ERROR
    return assembly.eliminate(singleRoot, leastTreeChance, LEAST_FLOAT32_WEIGHT) !== 0
  }

  reverse(singleRoot: boolean): void {
    this.assembly.reverse(singleRoot)
  }

  differentiate(singleRoot: boolean): void {
    this.assembly.differentiate(singleRoot)
  }
}
