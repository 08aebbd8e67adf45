import { type TreeOptions } from '@sumo/internal/arc-scores'
import { checkListLength, describe } from '@sumo/internal/checks'
import type { ArcTable, ScoreBatch } from '@sumo/matrix-tree'
import { tensor2d, tensor3d, type Tensor, type Tensor2D, type Tensor3D } from '@tensorflow/tfjs-core'

/** Options of `treeMarginals` and `treeCrfLoss`. */
export interface TreeLayerOptions extends TreeOptions {
  /** The number of nodes in each graph; the rest is padding. Default: no padding. */
  lengths?: ArrayLike<number>
}

export function describeTensor(tensor: Tensor): string {
  return Array.isArray(tensor?.shape) ? `${tensor.dtype} [${tensor.shape.join(', ')}]` : describe(tensor)
}

/** Checks the tensors' shapes and downloads them. */
export function readBatch(
  caller: string,
  arcs: Tensor3D,
  roots: Tensor2D,
  options: TreeLayerOptions | undefined,
): ScoreBatch {
  const [count, width] = roots?.shape ?? []
  const [givenArcs, givenRoots] = [describeTensor(arcs), describeTensor(roots)]
  if (
    givenArcs !== `float32 [${count}, ${width}, ${width}]` ||
    givenRoots !== `float32 [${count}, ${width}]`
  ) {
    throw new TypeError(
      `${caller}: arcs and roots must be float32 tensors of [batch, n, n] and [batch, n], got ${givenArcs} and ${givenRoots}`,
    )
  }
  const lengths = options?.lengths ?? new Array<number>(count).fill(width)
  checkListLength(caller, 'lengths', lengths, count)
  return { arcs: arcs.dataSync(), roots: roots.dataSync(), lengths: Array.from(lengths) }
}

export function toTensors(table: ArcTable, [count, width]: [number, number]): [Tensor3D, Tensor2D] {
  return [
    tensor3d(new Float32Array(table.arcs), [count, width, width]),
    tensor2d(new Float32Array(table.roots), [count, width]),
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
