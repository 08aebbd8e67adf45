import { decodeBase64 } from '@sumo/internal/base64'
import { WASM_BASE64 } from '../wasm.generated'
import { LEAST_TREE_CHANCE, type Kernel } from './kernel'

const PAGE_BYTES = 65536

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
  eliminate(singleRoot: boolean, leastTreeChance: number): number
  reverse(singleRoot: boolean): void
  differentiate(singleRoot: boolean): void
}

let compiled: WebAssembly.Module | undefined

/** A new instance with its own memory. Throws where the engine or the page's policy refuses WebAssembly SIMD. */
export function instantiate(): Assembly {
  compiled ??= new WebAssembly.Module(decodeBase64(WASM_BASE64))
  const assembly = new WebAssembly.Instance(compiled).exports as unknown as Assembly
  const powers = new Float64Array(assembly.memory.buffer, assembly.POWERS.value, 256)
  powers.forEach((_, index) => (powers[index] = 2 ** (index / 256)))
  return assembly
}

/** The kernel in WebAssembly SIMD. It takes over the instance's memory from any earlier one. */
export class SimdKernel implements Kernel {
  readonly scores: Float64Array
  readonly shifts: Float64Array
  readonly weights: Float64Array
  readonly pivots: Float64Array
  readonly marginals: Float64Array
  readonly tangents: Float64Array

  constructor(
    private readonly assembly: Assembly,
    readonly size: number,
  ) {
    const { memory } = assembly
    const missing = (assembly.arrange(size) >>> 0) - memory.buffer.byteLength
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES))
    const { buffer } = memory
    const view = (address: WebAssembly.Global, rows: number): Float64Array =>
      new Float64Array(buffer, address.value >>> 0, rows * size)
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
    return this.assembly.eliminate(singleRoot, LEAST_TREE_CHANCE) !== 0
  }

  reverse(singleRoot: boolean): void {
    this.assembly.reverse(singleRoot)
  }

  differentiate(singleRoot: boolean): void {
    this.assembly.differentiate(singleRoot)
  }
}
