import { join } from 'node:path'
import { readCorpus, type CorpusOptions } from '@sumo/datasets'
import { rouge } from '@sumo/rouge-oracle'
import { createSummarizer, type Summarizer } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import type { Example } from '@sumo/text'
import rank from '../peers/ts-textrank.mjs'

/** A corpus under SUMO_DATA, or nothing, with a word of why, when that is not set. */
export async function readData(file: string, options?: CorpusOptions): Promise<Example[] | undefined> {
  const folder = process.env.SUMO_DATA
  if (!folder) return void console.log(`Skipped: this suite reads ${file} from SUMO_DATA, which is not set.`)
  const examples: Example[] = []
  for await (const example of readCorpus(join(folder, file), options)) examples.push(example)
  return examples
}

export function textRank(sentences: number): (text: string) => string {
  return (text) => rank({ text }, { sentences })
}

export const loadNews = async (): Promise<Summarizer> => createSummarizer({ model: await loadModel('news') })

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length

export const percent = (share: number, digits = 1): string => (100 * share).toFixed(digits)

/** Mean ROUGE-1 / 2 / L F1, by the Perl flavour with stemming. */
export function formatRouge(summaries: string[], examples: Example[]): string {
  const scores = summaries.map((summary, index) => rouge(summary, examples[index].references))
  return (['rouge1', 'rouge2', 'rougeLsum'] as const)
    .map((metric) =>
      ((100 * scores.reduce((sum, score) => sum + score[metric].f1, 0)) / scores.length).toFixed(2),
    )
    .join(' / ')
}
