import type { Random } from '@sumo/internal/random'
import type { Analysis, Edu } from '../analysis/analyze'
import { Features } from '../learning/features'
import type { Weights } from '../learning/weights'
import { describeGaps } from '../parsers/segmenter'
import { trainBinary, type Instance } from './classifiers'

export function fitSegmenter(
  documents: { analysis: Analysis; edus: Edu[] }[],
  bits: number,
  random: Random,
): Weights {
  const features = new Features()
  const instances: Instance<boolean>[] = []
  for (const { analysis, edus } of documents) {
    const starts = new Set(edus.map(({ first }) => first))
    for (const sentence of analysis.sentences) {
      describeGaps(analysis.tokens, sentence, features, (next) => {
        instances.push({ hashes: features.copy(), label: starts.has(next) })
      })
    }
  }
  return trainBinary(instances, { bits, epochs: 8, largestStep: 0.01, random })
}
