import type { InferenceSession, TensorConstructor } from 'onnxruntime-node'
import type { Pieces } from './pieces'

/** A batch ends before a sentence this much shorter than its first, or when it has this many pieces. */
const SHRINK = 0.85
const MOST_PIECES = 2048

export interface Runtime {
  session: InferenceSession
  Tensor: TensorConstructor
  width: number
}

function batchesOf(sentences: Pieces[]): number[][] {
  const lengthOf = (sentence: number): number => sentences[sentence].ids.length
  const batches: number[][] = []
  for (const sentence of [...sentences.keys()].sort((a, b) => lengthOf(b) - lengthOf(a))) {
    const batch = batches.at(-1)
    const longest = batch ? lengthOf(batch[0]) : 0
    if (!batch || lengthOf(sentence) < SHRINK * longest || batch.length * longest >= MOST_PIECES)
      batches.push([sentence])
    else batch.push(sentence)
  }
  return batches
}

/**
 * Each word's state: the mean over its pieces, with every sentence read alone. A quantized network's results depend a
 * little on what shares a batch, so batches never mix documents.
 */
export async function wordStates(
  { session, Tensor, width }: Runtime,
  sentences: Pieces[],
): Promise<Float32Array> {
  const firstWords = [0]
  sentences.forEach(({ words }, sentence) => firstWords.push(firstWords[sentence] + words.length))
  const states = new Float32Array(firstWords[sentences.length] * width)
  for (const batch of batchesOf(sentences)) {
    const length = sentences[batch[0]].ids.length
    const [ids, mask, types] = Array.from({ length: 3 }, () => new BigInt64Array(batch.length * length))
    batch.forEach((sentence, row) => {
      ids.set(sentences[sentence].ids.map(BigInt), row * length)
      mask.fill(1n, row * length, row * length + sentences[sentence].ids.length)
    })
    const inputs = Object.entries({ input_ids: ids, attention_mask: mask, token_type_ids: types })
      .filter(([name]) => session.inputNames.includes(name))
      .map(([name, values]) => [name, new Tensor('int64', values, [batch.length, length])])
    const [output] = session.outputNames
    const { data, dims } = (await session.run(Object.fromEntries(inputs), [output]))[output]
    if (!(data instanceof Float32Array) || String(dims) !== String([batch.length, length, width])) {
      throw new Error(`its first output, ${output}, is not a float32 state of width ${width} for each token`)
    }
    batch.forEach((sentence, row) =>
      sentences[sentence].words.forEach(({ start, end }, word) => {
        const [target, share] = [(firstWords[sentence] + word) * width, 1 / (end - start)]
        for (let piece = start; piece < end; piece++) {
          const source = (row * length + piece) * width
          for (let at = 0; at < width; at++) states[target + at] += share * data[source + at]
        }
      }),
    )
  }
  return states
}
