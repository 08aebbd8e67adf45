// Table 3 of Liu, Titov and Lapata 2019: what the induced trees are like.
import { readCorpus } from '@sumo/datasets'
import { errorAt } from '@sumo/internal/errors'
import { attachmentScore, height, isProjective } from '@sumo/mst-decoder'
import { bootstrapMean, type Estimate } from '@sumo/rouge-oracle'
import { sentencesOf, withBlocks, type Example, type Range } from '@sumo/text'
import { loadMethod } from '../methods/load-method'
import { identifySumo } from '../methods/load-sumo'
import { readSentenceTrees } from '../training/gold-trees'
import type { Experiment, TreeSystem } from './types'
import { type ExperimentOptions, Models } from './models'

type Split = Example & { sentences: Range[] }
type Grow = (document: Split) => Promise<number[]> | number[]

const shareOf = (heads: number[], holds: (head: number, sentence: number) => boolean): number =>
  heads.filter(holds).length / heads.length

const MEASURES = {
  projective: (heads: number[]): number => Number(isProjective(heads)),
  height: (heads: number[]): number => height(heads),
  agreement: (heads: number[], reference: number[]): number => attachmentScore(heads, reference),
  busiestHead(heads: number[]): number {
    const children = heads.map(() => 0)
    for (const head of heads) if (head >= 0) children[head]++
    return children.reduce((most, count) => Math.max(most, count)) / heads.length
  },
  previous: (heads: number[]): number =>
    shareOf(heads, (head, sentence) => head >= 0 && head === sentence - 1),
  roots: (heads: number[]): number => shareOf(heads, (head) => head < 0),
}

/** A column of a table of trees. */
export type TreeMeasure = keyof typeof MEASURES

/** Means over documents, with 95% bootstrap intervals. All but `height` are shares, from 0 to 1. */
export interface TreeEvaluation {
  against: 'parser' | 'gold'
  documents: number
  seeds: number[]
  rows: ({ system: string } & Record<TreeMeasure, Estimate>)[]
}

const FIXED: Record<TreeSystem['tree'], Grow> = {
  async parser(document) {
    const { parseDiscourse } = await import('@sumo/discourse-parser')
    return (await parseDiscourse(document, { scheme: 'hirao', unit: 'sentence' })).units.map(
      ({ head }) => head,
    )
  },
  previous: ({ sentences }) => sentences.map((_, sentence) => sentence - 1),
  next: ({ sentences }) =>
    sentences.map((_, sentence) => (sentence + 1 < sentences.length ? sentence + 1 : -1)),
}

/** A model's unconstrained best forest at its last iteration. */
async function inducedBy(model: string | undefined, encoderCache: string): Promise<Grow> {
  const summarize = await loadMethod({ model, encoderCache, steps: true, sentences: 1 })
  return async (document) => {
    const last = (await summarize(document)).steps?.at(-1)
    if (!last) throw new Error(`the model ${model} gives no tree`)
    return last.heads
  }
}

async function readDocuments(
  { test, against }: Experiment,
  { onWarning }: ExperimentOptions,
): Promise<(Split & { heads?: number[] })[]> {
  const examples: Example[] = []
  if (against === 'gold') {
    for (const path of test) {
      const trees = await readSentenceTrees(path, 'test').catch((error: unknown) => {
        throw errorAt('"against": "gold" needs a treebank', error)
      })
      examples.push(...trees)
    }
  } else
    for await (const example of readCorpus(test, {
      onSkip: ({ message }) => onWarning?.(`skipped ${message}`),
    }))
      examples.push(example)
  // Split here, so that every system's tree has the same nodes.
  return examples.map((example) => {
    const document = withBlocks(example)
    return { ...example, ...document, sentences: sentencesOf(document) }
  })
}

/** Trains each system as `runExperiment` does, and measures its trees. A document's figure is the mean over the seeds. */
export async function runTreeExperiment(
  experiment: Experiment,
  options: ExperimentOptions,
): Promise<TreeEvaluation> {
  const { against, seeds, systems } = experiment
  if (!against)
    throw new TypeError('runTreeExperiment: this experiment measures summaries; use runExperiment')
  const documents = await readDocuments(experiment, options)
  const models = new Models(options)
  await models.check(systems)
  for (const system of systems) if ('model' in system && system.model) await identifySumo(system.model)
  const grown = new Map<Grow, number[][]>()
  const treesBy = async (grow: Grow, label: string): Promise<number[][]> => {
    const trees = grown.get(grow) ?? []
    if (trees.length === 0) options.onStage?.(`${label}: finding trees`)
    for (const document of documents.slice(trees.length)) {
      try {
        trees.push(await grow(document))
      } catch (error) {
        throw errorAt(`${label}: document ${document.id}`, error)
      }
    }
    grown.set(grow, trees)
    return trees
  }
  const references =
    against === 'gold' ? documents.map(({ heads = [] }) => heads) : await treesBy(FIXED.parser, 'The parser')

  const rows: TreeEvaluation['rows'] = []
  const addRow = (system: string, runs: number[][][]): void => {
    const estimates = Object.entries(MEASURES).map(([name, measure]) => [
      name,
      bootstrapMean(
        references.map(
          (reference, document) =>
            runs.reduce((sum, trees) => sum + measure(trees[document], reference), 0) / runs.length,
        ),
      ),
    ])
    rows.push({ system, ...Object.fromEntries(estimates) })
  }
  if (against === 'gold') addRow('Gold', [references])
  for (const system of systems) {
    const runs: number[][][] = []
    if ('tree' in system) runs.push(await treesBy(FIXED[system.tree], system.name))
    else {
      for (const seed of 'train' in system ? seeds : [0]) {
        const model =
          'train' in system ? await models.trained(system, seed) : (system as { model?: string }).model
        runs.push(await treesBy(await inducedBy(model, models.encoderCache), system.name))
      }
    }
    addRow(system.name, runs)
  }
  return { against, documents: documents.length, seeds, rows }
}
