import { isList } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import {
  constrain,
  logProbability,
  marginals,
  splitBatch,
  type Annotation,
  type Choices,
} from '@sumo/matrix-tree'
import {
  customGrad,
  tensor1d,
  type Tensor1D,
  type Tensor2D,
  type Tensor3D,
  type Tensor4D,
} from '@tensorflow/tfjs-core'
import { copyOptions, describeTensor, readBatch, runAs, toTensors, type TreeLayerOptions } from './tensors'

/** A batch's gold trees: a tensor of heads, an annotation for each graph, or heads and labels apart. */
export type GoldTrees =
  | Tensor2D
  | readonly Annotation[]
  | { heads: Tensor2D | readonly Choices[]; labels?: Tensor2D | readonly Choices[] }

function readRows<Row>(name: string, given: Tensor2D | readonly Row[], count: number): (Row | number[])[] {
  const rows = (given as Tensor2D)?.rank === 2 ? (given as Tensor2D).arraySync() : given
  if (Array.isArray(rows) && rows.length === count) return rows
  throw new RangeError(
    `treeCrfLoss: ${name} must have a row for each of ${count} graphs, got ${describeTensor(given as Tensor2D)}`,
  )
}

/** Each graph's annotation, without any padding. */
function readAnnotations(gold: GoldTrees, lengths: ArrayLike<number>): Annotation[] {
  const { heads = gold as Tensor2D, labels } = (gold ?? {}) as Extract<GoldTrees, { heads: unknown }>
  const labelRows = labels === undefined ? [] : readRows('labels', labels, lengths.length)
  return readRows<Annotation>('heads', heads, lengths.length).map((row, index) => {
    const trim = <Row>(list: Row): Row =>
      isList(list) ? (Array.from(list).slice(0, lengths[index]) as Row) : list
    const given = (isList(row) ? { heads: row, labels: labelRows[index] } : { ...row }) as Exclude<
      Annotation,
      Choices
    >
    return { heads: trim(given.heads), labels: trim(given.labels) }
  })
}

/**
 * Each graph's negative log-likelihood, of shape [batch], with an exact gradient. `heads` has a row for each
 * graph, padded or not, with -1 for a root; for scores with a last dimension of labels, give `{ heads, labels }`.
 * In plain arrays a head or a label may also be `null` or a list of candidates, and the loss is then that of all
 * trees that agree.
 */
export function treeCrfLoss(
  arcs: Tensor3D | Tensor4D,
  roots: Tensor2D | Tensor3D,
  heads: GoldTrees,
  options?: TreeLayerOptions<number | bigint>,
): Tensor1D {
  const batch = readBatch('treeCrfLoss', arcs, roots, options)
  const { labelCount = 1 } = batch
  if (labelCount > 1)
    checkOptionNames('treeCrfLoss', options, [], { labels: '{ heads, labels } in place of heads' })
  const graphs = runAs('treeCrfLoss', () => splitBatch(batch))
  const annotations = readAnnotations(heads, batch.lengths)
  const losses = graphs.map((scores, index) => {
    const caller = `treeCrfLoss (graph ${index})`
    const loss = 0 - runAs(caller, () => logProbability(scores, annotations[index], options))
    if (loss < Infinity) return loss
    const hint = options?.projective ? '; if its arcs cross, leave it out or make those heads null' : ''
    throw new RangeError(`${caller}: no allowed tree agrees with its heads${hint}`)
  })
  const settings = copyOptions(options)
  const gradFunc = (upstream: Tensor1D): ReturnType<typeof toTensors> => {
    const width = roots.shape[1]
    const gradient = { arcs: new Float32Array(arcs.size), roots: new Float32Array(roots.size) }
    upstream.dataSync().forEach((factor, index) => {
      const size = batch.lengths[index]
      const rowLength = size * labelCount
      const all = marginals(graphs[index], settings)
      const agreeing = marginals(constrain(graphs[index], annotations[index]), settings)
      const writeRow = (part: 'arcs' | 'roots', from: number, to: number): void => {
        for (let cell = 0; cell < rowLength; cell++) {
          const source = from * rowLength + cell
          gradient[part][to * width * labelCount + cell] =
            factor * (all[part][source] - agreeing[part][source])
        }
      }
      writeRow('roots', 0, index)
      for (let head = 0; head < size; head++) writeRow('arcs', head, index * width + head)
    })
    return toTensors(gradient, arcs, roots)
  }
  return customGrad(() => ({ value: tensor1d(losses), gradFunc }))(arcs, roots)
}
