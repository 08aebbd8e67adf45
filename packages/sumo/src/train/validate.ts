import { rouge } from '@sumo/rouge-oracle'
import type { Model } from '../model/model'
import { createSummarizer } from '../summarize/summarizer'
import { extendFingerprint } from './fingerprint'
import type { Learner } from './learner'
import { toLesson, type Course, type Lesson } from './lesson'
import type { Examples } from './stream'

/** The mean loss, and the mean F1 of three-sentence summaries by the Perl ROUGE with stemming, in [0, 1]. */
export interface Validation {
  loss: number
  rouge1: number
  rouge2: number
  rougeLsum: number
}

/** What the best model is chosen by. */
export const merit = ({ rouge1, rouge2, rougeLsum }: Validation): number => rouge1 + rouge2 + rougeLsum

export async function validate(
  data: Examples,
  model: Model,
  learner: Learner,
  course: Course,
): Promise<Validation> {
  const { training, encoder } = course
  const summarizer = await createSummarizer({ model, encoder })
  const sums = { loss: 0, rouge1: 0, rouge2: 0, rougeLsum: 0 }
  let [count, tokens] = [0, 0]
  let lessons: Lesson[] = []
  for await (const example of data()) {
    if (count > 0 && count === training.validateOn) break
    count++
    const scores = rouge((await summarizer.summarize(example)).summary, example.references)
    for (const metric of ['rouge1', 'rouge2', 'rougeLsum'] as const) sums[metric] += scores[metric].f1
    const lesson = await toLesson(example, { ...course, isCounted: false, soften: undefined })
    if (!lesson) continue
    lessons.push(lesson)
    if ((tokens += lesson.passage.ids.length) < training.batchTokens) continue
    sums.loss += learner.measure(lessons)
    ;[lessons, tokens] = [[], 0]
  }
  if (lessons.length > 0) sums.loss += learner.measure(lessons)
  return {
    loss: sums.loss / count,
    rouge1: sums.rouge1 / count,
    rouge2: sums.rouge2 / count,
    rougeLsum: sums.rougeLsum / count,
  }
}

/** Fails before training starts on what would otherwise fail at the first validation, and gives the data's fingerprint. */
export async function checkValidationData(data: Examples): Promise<number> {
  let [count, fingerprint] = [0, 0]
  for await (const { id, text, references } of data()) {
    if (references.length === 0) throw new Error(`validation example ${id} has no reference summary`)
    fingerprint = extendFingerprint(fingerprint, text, references)
    count++
  }
  if (count === 0) throw new Error('the validation data holds no document')
  return fingerprint
}
