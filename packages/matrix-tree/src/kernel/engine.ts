import { describe } from '@sumo/internal/checks'
import type { Kernel } from './kernel'
import { PlainKernel } from './plain-kernel'
import { createAssembly, SimdKernel, type Assembly } from './simd-kernel'

/** What runs the inner loops: WebAssembly SIMD, or plain JavaScript. Their results agree to rounding. */
export type Engine = 'wasm' | 'js'

/** Working memory is kept between calls for graphs up to this size (about 25 MB), and let go for larger ones. */
export const MAX_KEPT_NODES = 512

let engine: Engine | undefined
let assembly: Assembly | undefined
let kept: Kernel | undefined
let float32Assembly: Assembly | undefined
let keptFloat32: Kernel<Float32Array> | undefined

/** The engine in use: `'wasm'` unless WebAssembly SIMD is refused here or `setEngine` chose otherwise. */
export function getEngine(): Engine {
  if (engine !== undefined) return engine
  try {
    assembly = createAssembly('float64')
    return (engine = 'wasm')
  } catch {
    return (engine = 'js')
  }
}

/** Chooses the engine for all later calls. Throws for `'wasm'` where it cannot run. */
export function setEngine(choice: Engine): void {
  if (choice !== 'wasm' && choice !== 'js') {
    throw new RangeError(`setEngine: engine must be "wasm" or "js", got ${describe(choice)}`)
  }
  try {
    if (choice === 'wasm') assembly ??= createAssembly('float64')
  } catch (cause) {
    throw new Error(`setEngine: WebAssembly SIMD cannot run here: ${String(cause)}`, { cause })
  }
  engine = choice
  kept = undefined
}

/** A kernel that stays valid until the next one is asked for. */
export function kernelFor(size: number): Kernel {
  if (kept?.size === size) return kept
  const isKept = size <= MAX_KEPT_NODES
  const kernel =
    getEngine() === 'wasm'
      ? new SimdKernel((isKept && assembly) || createAssembly('float64'), 'float64', size)
      : new PlainKernel(size)
  if (isKept) kept = kernel
  return kernel
}

/** `kernelFor` on four lanes. Plain JavaScript gains nothing from float32, and has no such kernel. */
export function float32KernelFor(size: number): Kernel<Float32Array> | undefined {
  if (getEngine() !== 'wasm') return undefined
  if (size > MAX_KEPT_NODES) return new SimdKernel(createAssembly('float32'), 'float32', size)
  float32Assembly ??= createAssembly('float32')
  if (keptFloat32?.size !== size) keptFloat32 = new SimdKernel(float32Assembly, 'float32', size)
  return keptFloat32
}
