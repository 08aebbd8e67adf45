import {
  dependencyAccuracyInSummary,
  leadByWords,
  parseRstTree,
  summarizeByDiscourse,
  toDependencies,
  unitOverlap,
  type DiscourseModel,
  type DiscourseSummaryOptions,
  type WordValue,
} from '@sumo/discourse-parser'
import { SYSTEMS, WORD_VALUES } from '@sumo/experiments/yoshida-2014'
import { rouge } from '@sumo/rouge-oracle'
import type { Summary } from '@sumo/selection'
import { countWords, type DiscourseExample } from '@sumo/text'
import type { SummarizerScores } from './types'

/** The parsers of the paper, each as a model. */
export interface PaperModels {
  plain: DiscourseModel
  depth: DiscourseModel
  hilda: DiscourseModel
}

/** Scores every system on each document, at the length of its first reference, by ROUGE recall against that. */
export async function scoreSummarizers(
  examples: DiscourseExample[],
  { name, model }: { name: string; model: DiscourseModel },
  paper?: PaperModels,
): Promise<SummarizerScores[]> {
  const rows = new Map<string, SummarizerScores>()
  for (const example of examples) {
    const [reference] = example.references
    const words = countWords(reference)
    const record = (system: string, value: WordValue | undefined, { summary }: Summary): SummarizerScores => {
      const row = rows.get(`${system} ${value}`) ?? { name: system, value, rouge1: [], rouge2: [] }
      rows.set(`${system} ${value}`, row)
      const { rouge1, rouge2 } = rouge(summary, reference, { removeStopwords: true })
      row.rouge1.push(rouge1.recall)
      row.rouge2.push(rouge2.recall)
      return row
    }
    const asInPaper = (options: DiscourseSummaryOptions): Promise<Summary> =>
      summarizeByDiscourse(example, { model, words, scheme: 'hirao', readable: false, ...options })
    const goldHeads = toDependencies(example.tree, 'hirao').heads
    const hildaTree = paper && (await parseRstTree(example, { model: paper.hilda }))
    const parsed: [string, DiscourseSummaryOptions][] = paper
      ? [
          [SYSTEMS.plain, { model: paper.plain }],
          [SYSTEMS.depth, { model: paper.depth }],
          [SYSTEMS.hilda, { tree: hildaTree }],
        ]
      : []

    for (const value of WORD_VALUES) {
      const gold = await asInPaper({ value, tree: example.tree })
      record(SYSTEMS.gold, value, gold)
      for (const [system, options] of parsed) {
        const summary = await asInPaper({ value, ...options })
        const row = record(system, value, summary)
        ;(row.overlap ??= []).push(unitOverlap(selectedIn(summary), selectedIn(gold)).f1)
        ;(row.rootAccuracy ??= []).push(+(summary.units[goldHeads.indexOf(-1)].head < 0))
        ;(row.dependencyAccuracy ??= []).push(dependencyAccuracyInSummary(selectedIn(summary), goldHeads))
      }
      if (paper) {
        record(SYSTEMS.knapsack, value, await asInPaper({ value, method: 'knapsack' }))
        record(SYSTEMS.coverage, value, await asInPaper({ value, method: 'coverage' }))
      }
      record(
        `${name}, from raw text`,
        value,
        await summarizeByDiscourse(example.text, { model, words, value }),
      )
    }
    if (paper) {
      record(SYSTEMS.marcuGold, undefined, await asInPaper({ method: 'marcu', tree: example.tree }))
      record(SYSTEMS.marcu, undefined, await asInPaper({ method: 'marcu', tree: hildaTree }))
    }
    record(SYSTEMS.lead, undefined, leadByWords(example, words))
  }
  return [...rows.values()]
}

function selectedIn({ units }: Summary): number[] {
  return [...units.keys()].filter((unit) => units[unit].selected)
}
