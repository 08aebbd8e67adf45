// Saved weights depend on the order and scale of these numbers.
import type { Document, Range } from '@sumo/text'

export const PAIR_FEATURES = 12

/** For each sentence, a number that it shares with the others of its paragraph. Without blocks, a blank line ends one. */
export function paragraphsOf({ text, blocks }: Document, sentences: readonly Range[]): number[] {
  let paragraph = 0
  return sentences.map(({ start }, index) => {
    if (blocks) while (blocks[paragraph]?.end <= start) paragraph++
    else if (index > 0 && /\n\s*\n/.test(text.slice(sentences[index - 1].end, start))) paragraph++
    return paragraph
  })
}

/** `[head × n + dependent] × PAIR_FEATURES`: how alike two sentences are, and where they and their paragraphs stand. */
export function pairFeatures(
  cosines: Float32Array,
  paragraphs: readonly number[],
  ordered: boolean,
): Float32Array {
  const count = paragraphs.length
  const values = new Float32Array(count * count * PAIR_FEATURES)
  const opens = paragraphs.map((paragraph, sentence) => paragraph !== paragraphs[sentence - 1])
  // Text that has lost its layout is one long paragraph, which says nothing.
  const hasLayout = paragraphs[0] !== paragraphs[count - 1]
  for (let head = 0; head < count; head++) {
    for (let dependent = 0; dependent < count; dependent++) {
      let at = (head * count + dependent) * PAIR_FEATURES
      values[at++] = 10 * cosines[head * count + dependent]
      if (!ordered) continue
      values[at++] = Math.log1p(Math.abs(head - dependent))
      values[at++] = Number(head > dependent)
      values[at++] = Number(head === dependent - 1)
      values[at++] = Number(head === dependent + 1)
      values[at++] = Number(head === 0)
      if (!hasLayout) continue
      const gap = paragraphs[dependent] - paragraphs[head]
      values[at++] = Number(gap === 0)
      values[at++] = Number(gap === 0 && opens[head])
      values[at++] = Number(gap === 1)
      values[at++] = Number(gap > 0 && opens[head])
      values[at++] = Number(gap > 0 && opens[dependent])
      values[at] = Number(gap === 1 && opens[head] && opens[dependent])
    }
  }
  return values
}
