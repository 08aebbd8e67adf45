import {
  parseDiscourse,
  parseRstTree,
  scoreSegmentation,
  scoreTree,
  segmentDiscourse,
  toDependencies,
  type DiscourseModel,
  type Scheme,
} from '@sumo/discourse-parser'
import { bootstrapMean } from '@sumo/rouge-oracle'
import {
  sentencesOf,
  withBlocks,
  type DiscourseDependencies,
  type DiscourseExample,
  type Range,
} from '@sumo/text'
import type { ParserScores, SegmenterScores } from './types'

export type Parse = (example: DiscourseExample) => Promise<DiscourseDependencies>

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

export function byDisDep(model: DiscourseModel, scheme: Scheme): Parse {
  return async (example) => {
    const { units } = await parseDiscourse(example, { model, scheme })
    return { heads: units.map(({ head }) => head), relations: units.map(({ relation }) => relation) }
  }
}

export function byHilda(model: DiscourseModel, scheme: Scheme): Parse {
  return async (example) => toDependencies(await parseRstTree(example, { model }), scheme)
}

export const byPreviousEdu: Parse = async ({ edus }) => ({
  heads: edus.map((_, edu) => edu - 1),
  relations: edus.map(() => ''),
})

export async function scoreParser(
  row: Pick<ParserScores, 'name' | 'scheme' | 'syntax'>,
  parse: Parse,
  examples: DiscourseExample[],
): Promise<ParserScores> {
  const scores = []
  for (const example of examples) {
    const input = row.syntax === 'gold' ? example : { ...example, syntax: undefined }
    scores.push({
      ...scoreTree(await parse(input), toDependencies(example.tree, row.scheme)),
      size: example.edus.length,
    })
  }
  const total = sum(scores.map(({ size }) => size))
  const uas = sum(scores.map((score) => score.uas * score.size)) / total
  // These have the pooled score as their mean, and to first order its spread when documents are resampled.
  const influences = scores.map((score) => uas + ((score.uas - uas) * score.size * scores.length) / total)
  return {
    ...row,
    uas: bootstrapMean(influences),
    las: parse === byPreviousEdu ? undefined : sum(scores.map(({ las, size }) => las * size)) / total,
    rootAccuracy: sum(scores.map(({ rootAccuracy }) => rootAccuracy)) / scores.length,
  }
}

export async function scoreSegmenters(
  name: string,
  model: DiscourseModel,
  examples: DiscourseExample[],
): Promise<SegmenterScores[]> {
  const segmenters: [string, (example: DiscourseExample) => Promise<Range[]>][] = [
    ['Sentences alone, from raw text', async ({ text }) => sentencesOf(withBlocks({ text }))],
    [`${name}, from raw text`, ({ text }) => segmentDiscourse(text, { model })],
  ]
  if (examples.every(({ sentences }) => sentences)) {
    segmenters.push([
      `${name}, from gold sentences`,
      ({ text, sentences }) => segmentDiscourse({ text, sentences }, { model }),
    ])
  }
  const rows: SegmenterScores[] = []
  for (const [label, segment] of segmenters) {
    let [shared, predicted, gold] = [0, 0, 0]
    for (const example of examples) {
      const counts = scoreSegmentation(await segment(example), example.edus)
      shared += counts.shared
      predicted += counts.predicted
      gold += counts.gold
    }
    rows.push({
      name: label,
      precision: shared / predicted,
      recall: shared / gold,
      f1: (2 * shared) / (predicted + gold),
    })
  }
  return rows
}
