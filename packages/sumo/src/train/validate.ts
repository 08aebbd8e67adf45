import { rouge } from '@sumo/rouge-oracle'
import { createSummarizer, type SummarizerOptions } from '../summarize/summarizer'
import { extendFingerprint } from './fingerprint'
import type { Learner } from './learner'
import { prepareExample, type Preparation, type TrainingExample } from './example'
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
  options: SummarizerOptions,
  learner: Learner,
  preparation: Preparation,
): Promise<Validation> {
  const { training } = preparation
  const summarizer = await createSummarizer(options)
  const sums = { loss: 0, rouge1: 0, rouge2: 0, rougeLsum: 0 }
  let [count, tokens] = [0, 0]
  let examples: TrainingExample[] = []
  for await (const example of data()) {
    if (count > 0 && count === training.validateOn) break
    count++
    const scores = rouge((await summarizer.summarize(example)).summary, example.references)
    for (const metric of ['rouge1', 'rouge2', 'rougeLsum'] as const) sums[metric] += scores[metric].f1
    const prepared = await prepareExample(example, { ...preparation, isCounted: false, distill: undefined })
    if (!prepared) continue
    examples.push(prepared)
    if ((tokens += prepared.input.ids.length) < training.batchTokens) continue
    sums.loss += learner.measure(examples)
    ;[examples, tokens] = [[], 0]
  }
  if (examples.length > 0) sums.loss += learner.measure(examples)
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
