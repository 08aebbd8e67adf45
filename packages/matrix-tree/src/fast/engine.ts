import { describe } from '@sumo/internal/checks'
import type { Kernel } from './kernel'
import { PlainKernel } from './plain-kernel'
import { instantiate, SimdKernel, type Assembly } from './simd-kernel'

/** What runs the elimination: WebAssembly SIMD, or plain JavaScript. Their results agree to rounding. */
export type Engine = 'wasm' | 'js'

/** Working memory is kept between calls for graphs up to this size (about 25 MB), and let go for larger ones. */
export const MAX_KEPT_NODES = 512

let engine: Engine | undefined
let assembly: Assembly | undefined
let kept: Kernel | undefined

/** The engine in use: `'wasm'` unless WebAssembly SIMD is refused here or `setEngine` chose otherwise. */
export function getEngine(): Engine {
  if (engine !== undefined) return engine
  try {
    assembly = instantiate()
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
    if (choice === 'wasm') assembly ??= instantiate()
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
      ? new SimdKernel((isKept && assembly) || instantiate(), size)
      : new PlainKernel(size)
  if (isKept) kept = kernel
  return kernel
}
