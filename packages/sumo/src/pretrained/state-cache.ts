// States are rounded to a byte each, with a scale for each word, whether or not they are kept: so a cache changes no result.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { writeAtomically } from '@sumo/internal/write-atomically'
import type { Encoder, EncoderInput } from '../features/encoder'

/** Goes into each file's name, so that files of another layout are never read. */
const LAYOUT = 1

function compress(states: Float32Array, width: number): Uint8Array {
  const words = states.length / width
  const bytes = new Int8Array(words * (4 + width))
  const scales = new Float32Array(bytes.buffer, 0, words)
  for (let word = 0, at = 0; word < words; word++) {
    let largest = 1e-30
    for (let next = at; next < at + width; next++) largest = Math.max(largest, Math.abs(states[next]))
    scales[word] = largest / 127
    for (const end = at + width; at < end; at++)
      bytes[4 * words + at] = Math.floor((states[at] * 127) / largest + 0.5)
  }
  return new Uint8Array(bytes.buffer)
}

function expand({ buffer, byteOffset, length }: Uint8Array, width: number): Float32Array {
  const words = length / (4 + width)
  const scales = new DataView(buffer, byteOffset)
  const bytes = new Int8Array(buffer, byteOffset + 4 * words, words * width)
  const states = new Float32Array(bytes.length)
  for (let word = 0, at = 0; word < words; word++) {
    const scale = scales.getFloat32(4 * word, true)
    for (const end = at + width; at < end; at++) states[at] = scale * bytes[at]
  }
  return states
}

/** An encoder whose states for each passage are kept in `folder`, if there is one. */
export function withStateCache(encoder: Encoder, folder: string | undefined): Encoder {
  const { width, checksum } = encoder
  const pathOf = (sentences: readonly EncoderInput[], root: string): string => {
    const hash = createHash('sha256').update(
      JSON.stringify([LAYOUT, checksum, sentences.map(({ text }) => text)]),
    )
    const edges: number[] = []
    for (const { words } of sentences) {
      edges.push(words.length)
      for (const { start, end } of words) edges.push(start, end)
    }
    const name = hash.update(new Int32Array(edges)).digest('hex')
    return join(root, name.slice(0, 2), name.slice(2, 32))
  }
  return {
    ...encoder,
    async encode(sentences) {
      const path = folder === undefined ? undefined : pathOf(sentences, folder)
      const size = sentences.reduce((sum, { words }) => sum + words.length, 0) * (4 + width)
      const kept = path === undefined ? undefined : await readFile(path).catch(() => undefined)
      if (kept?.length === size) return expand(kept, width)
      const bytes = compress(await encoder.encode(sentences), width)
      if (path !== undefined) await writeAtomically({ [path]: bytes })
      return expand(bytes, width)
    },
  }
}
