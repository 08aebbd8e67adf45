import { instantiate, reserve } from '@sumo/internal/wasm'
import { type Graph, MAX_KEPT_NODES } from './graph'
import { WASM_BASE64 } from './wasm.generated'

/** What assembly/index.ts exports. */
interface Assembly extends Record<'scores' | 'heads', WebAssembly.Global> {
  memory: WebAssembly.Memory
  arrange(size: number): number
  search(singleRoot: boolean): number
}

/** Null where WebAssembly SIMD is refused. */
let assembly: Assembly | null | undefined
let views: { scores: Float64Array; heads: Int32Array } | undefined

/**
 * The best tree by a search in float64 and WebAssembly SIMD, which bounds its own rounding. Undefined wherever the
 * exact search must decide: on a close call, for a graph with no tree or a very large one, or without WebAssembly.
 */
export function searchQuickly({ size, scores, singleRoot }: Graph): Int32Array | undefined {
  if (assembly === undefined) assembly = tryInstantiating()
  if (assembly === null || size > MAX_KEPT_NODES) return undefined
  if (views?.heads.length !== size) {
    reserve(assembly.memory, assembly.arrange(size))
    const { buffer } = assembly.memory
    views = {
      scores: new Float64Array(buffer, assembly.scores.value, scores.length),
      heads: new Int32Array(buffer, assembly.heads.value, size),
    }
  }
  views.scores.set(scores)
  return assembly.search(singleRoot) ? views.heads.slice() : undefined
}

function tryInstantiating(): Assembly | null {
  try {
    return instantiate<Assembly>(WASM_BASE64)
  } catch {
    return null
  }
}
