import {
  customGrad,
  reshape,
  slice,
  tensor2d,
  tensor3d,
  tidy,
  type Tensor2D,
  type Tensor3D,
} from '@tensorflow/tfjs-core'
import { marginals, marginalsVjp, type ArcScores } from '../index'

/** Marginals of a padded batch, with an exact gradient. Padding is ignored, and comes back as zeros. */
export function treeMarginals(
  arcs: Tensor3D,
  roots: Tensor2D,
  options: { lengths?: ArrayLike<number>; singleRoot?: boolean } = {},
): { arcs: Tensor3D; roots: Tensor2D } {
  const [count, width] = roots.shape
  const lengths = Array.from(options.lengths ?? new Array<number>(count).fill(width))
  const crop = (
    table: ArrayLike<number>,
    start: number,
    rootTable: ArrayLike<number>,
    rootStart: number,
    size: number,
  ): ArcScores => {
    const cropped = { arcs: new Float64Array(size * size), roots: new Float64Array(size) }
    for (let head = 0; head < size; head++) {
      for (let node = 0; node < size; node++)
        cropped.arcs[head * size + node] = table[start + head * width + node]
      cropped.roots[head] = rootTable[rootStart + head]
    }
    return cropped
  }
  const pad = (table: Float32Array, start: number, values: Float64Array, size: number): void => {
    for (let head = 0; head < size; head++)
      table.set(values.subarray(head * size, (head + 1) * size), start + head * width)
  }
  const block = (width + 1) * width
  const layer = customGrad(() => {
    const [arcData, rootData] = [arcs.dataSync(), roots.dataSync()]
    const graphs = lengths.map((size, index) =>
      crop(arcData, index * width * width, rootData, index * width, size),
    )
    const packed = new Float32Array(count * block)
    graphs.forEach((graph, index) => {
      const result = marginals(graph, options)
      pad(packed, index * block, result.arcs, lengths[index])
      packed.set(result.roots, index * block + width * width)
    })
    const gradFunc = (upstream: Tensor3D): [Tensor3D, Tensor2D] => {
      const data = upstream.dataSync()
      const [arcGradient, rootGradient] = [
        new Float32Array(arcData.length),
        new Float32Array(rootData.length),
      ]
      graphs.forEach((graph, index) => {
        const cotangent = crop(data, index * block, data, index * block + width * width, lengths[index])
        const result = marginalsVjp(graph, cotangent, options)
        pad(arcGradient, index * width * width, result.arcs, lengths[index])
        rootGradient.set(result.roots, index * width)
      })
      return [tensor3d(arcGradient, [count, width, width]), tensor2d(rootGradient, [count, width])]
    }
    return { value: tensor3d(packed, [count, width + 1, width]), gradFunc }
  })
  return tidy(() => {
    const packed = layer(arcs, roots)
    return {
      arcs: slice(packed, [0, 0, 0], [count, width, width]),
      roots: reshape<Tensor2D['rankType']>(slice(packed, [0, width, 0], [count, 1, width]), [count, width]),
    }
  })
}
