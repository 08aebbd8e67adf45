// The keys of an experiment that say how its summaries are scored.
import { isRecord } from '@sumo/internal/checks'
import * as v from 'valibot'
import type { EvaluationLength } from '../evaluation/length'
import { STATISTICS_CHOICES } from '../tables/statistics-choices'
import { lengthSchema, objectOf, oneOrMore, pathFrom } from '../files/settings-file'
import type { Experiment } from './types'

type ScoringSchema = { length: v.GenericSchema<unknown, EvaluationLength> } & {
  [Key in 'rouge' | 'metrics' | 'statistics']-?: v.GenericSchema<unknown, Experiment[Key]>
}

const numbers = (keys: string[]): v.ObjectEntries => v.entriesFromList(keys, v.optional(v.number()))

/** Metrics are found from `folder`. The scorer and the statistics check their own values. */
export function scoringSchema(folder: string): ScoringSchema {
  const path = pathFrom(folder)
  const metric = objectOf({ name: v.optional(v.string()), module: path })
  const choices = Object.entries(STATISTICS_CHOICES).map(([name, { choices }]) => [
    name,
    v.optional(v.picklist(choices)),
  ])
  const length = v.lazy((value) =>
    isRecord(value) && value.words === 'reference'
      ? objectOf({ words: v.literal('reference') })
      : lengthSchema({}),
  )
  return {
    length: v.optional(length, {}),
    rouge: v.optional(
      objectOf({
        flavor: v.optional(v.any()),
        ...v.entriesFromList(['stem', 'removeStopwords'], v.optional(v.boolean())),
        ...numbers(['maxWords']),
      }),
    ),
    metrics: v.optional(
      oneOrMore<string | { name?: string; module: string }>(
        v.lazy((value) => (isRecord(value) ? metric : path)),
      ),
    ),
    statistics: v.optional(
      objectOf({
        ...(Object.fromEntries(choices) as v.ObjectEntries),
        ...numbers(['confidence', 'samples', 'seed']),
        baseline: v.optional(v.string()),
        bySource: v.optional(v.boolean()),
      }),
    ),
  }
}
