import { type TreeOptions } from '@sumo/internal/arc-scores'
import { checkListLength, describe, toNumbers } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import type { Precision, ScoreBatch } from '@sumo/matrix-tree'
import { tensor, type Tensor } from '@tensorflow/tfjs-core'

/** Options of `treeMarginals` and `treeCrfLoss`. */
export interface TreeLayerOptions<Length extends number | bigint = number> extends TreeOptions {
  /** The number of nodes in each graph; the rest is padding. Default: no padding. */
  lengths?: ArrayLike<Length>
  /** The arithmetic of marginals and gradients. Default: `'float64'`. The tensors are float32 either way. */
  precision?: Precision
}

export type LayerOptions = TreeLayerOptions<number | bigint>

export function describeTensor(tensor: Tensor): string {
  return Array.isArray(tensor?.shape) ? `${tensor.dtype} [${tensor.shape.join(', ')}]` : describe(tensor)
}

/** Checks the tensors' shapes and downloads them. */
export function readBatch(caller: string, arcs: Tensor, roots: Tensor, options?: LayerOptions): ScoreBatch {
  checkOptionNames(caller, options, ['lengths'])
  const [count, width, labelCount] = roots?.shape ?? []
  const labels = labelCount === undefined ? '' : `, ${labelCount}`
  const [givenArcs, givenRoots] = [describeTensor(arcs), describeTensor(roots)]
  if (
    givenArcs !== `float32 [${count}, ${width}, ${width}${labels}]` ||
    givenRoots !== `float32 [${count}, ${width}${labels}]`
  ) {
    throw new TypeError(
      `${caller}: arcs and roots must be float32 tensors of [batch, n, n] and [batch, n], both with a last ` +
        `dimension of labels or neither, got ${givenArcs} and ${givenRoots}`,
    )
  }
  const lengths = options?.lengths ?? new Array<number>(count).fill(width)
  checkListLength(caller, 'lengths', lengths, count)
  return {
    arcs: arcs.dataSync(),
    roots: roots.dataSync(),
    lengths: Array.from(toNumbers(lengths)),
    labelCount,
  }
}

/** The options as they are now, for a gradient that is taken later. */
export function copyOptions({ singleRoot, projective, precision }: LayerOptions = {}): LayerOptions {
  return { singleRoot, projective, precision }
}

/** Gradients for the two inputs. */
export function toTensors(table: Pick<ScoreBatch, 'arcs' | 'roots'>, arcs: Tensor, roots: Tensor): Tensor[] {
  return [
    tensor(new Float32Array(table.arcs), arcs.shape),
    tensor(new Float32Array(table.roots), roots.shape),
  ]
}

/** Runs a function of the main entry, whose errors then begin with `caller` in place of its own name. */
export function runAs<Result>(caller: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof Error) error.message = error.message.replace(/^\w+(?=: | \(graph)/, caller)
    throw error
  }
}
