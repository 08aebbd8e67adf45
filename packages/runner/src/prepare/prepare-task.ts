import { serializePrepared } from '@sumo/datasets'
import { type Example, sentencesOf } from '@sumo/text'
import { dropsMost } from '../evaluation/dropped-text'
import { type LabelOptions, runOracle } from '../methods/oracle'
import type { Task } from '../parallel/task'

/** The example with its sentences, and the oracle's hard and soft label for each. */
export function labelExample(example: Example, options: LabelOptions = {}): Example {
  const sentences = sentencesOf(example)
  const { labels, softLabels } = runOracle(sentences, example.references, options)
  return { ...example, sentences: sentences.map(({ start, end }) => ({ start, end })), labels, softLabels }
}

export const prepareTask: Task<LabelOptions, { example: Example }, { line: string; dropped: boolean }> = {
  name: 'prepare',
  async setUp(options) {
    // Bad options fail here, once, rather than as a fault of every document.
    runOracle([], ['reference'], options)
    return ({ example }) => ({
      line: `${serializePrepared(labelExample(example, options))}\n`,
      dropped: dropsMost(example.references, options.flavor),
    })
  },
}
