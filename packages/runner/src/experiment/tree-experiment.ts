// Table 3 of Liu, Titov and Lapata 2019: what the induced trees are like.
import { readCorpus } from '@sumo/datasets'
import { errorAt } from '@sumo/internal/errors'
import { checkOptionNames } from '@sumo/internal/options'
import { attachmentScore, height, isProjective } from '@sumo/mst-decoder'
import { bootstrapMean, type Estimate } from '@sumo/rouge-oracle'
import { type Example, sentencesOf, withBlocks } from '@sumo/text'
import { fixedLength } from '../evaluation/length'
import { loadMethod } from '../methods/load-method'
import { identifySumo } from '../methods/load-sumo'
import type { MethodOptions } from '../methods/options'
import { dangles } from '../training/dangling'
import { readSentenceTrees, type SentenceTree } from '../training/gold-trees'
import { advisingKeys } from './advice'
import { EXPERIMENT_OPTIONS, type ExperimentOptions, Models } from './models'
import { testCorpora } from './test-corpus'
import { type Experiment, limitOf, type TreeSystem } from './types'

/** A system's tree over a document's sentences, and its summary if it makes one. */
type Prediction = { heads: number[]; selected?: boolean[] }
type Predictor = (document: Example) => Promise<Prediction> | Prediction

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
  scheme?: Experiment['scheme']
  documents: number
  seeds: number[]
  rows: ({
    system: string
    /** `agreement` over all sentences together, so that a long document counts for more. */
    pooledAgreement?: number
    /** The share of its summaries that dangle, where the treebank has coreference. */
    dangling?: Estimate
  } & Record<TreeMeasure, Estimate>)[]
}

function fixedTree(tree: TreeSystem['tree'], scheme: Experiment['scheme']): Predictor {
  return async (document) => {
    const { sentences = [] } = document
    if (tree === 'previous') return { heads: sentences.map((_, at) => at - 1) }
    if (tree === 'next') return { heads: sentences.map((_, at) => (at + 1 < sentences.length ? at + 1 : -1)) }
    const { parseDiscourse } = await import('@sumo/discourse-parser')
    const { units } = await parseDiscourse(document, { scheme, unit: 'sentence' })
    return { heads: units.map(({ head }) => head) }
  }
}

/** A model's unconstrained best forest at its last iteration, and its summary. */
async function inducedTree(options: MethodOptions): Promise<Predictor> {
  const summarize = await loadMethod({ ...options, steps: true })
  return async (document) => {
    const { steps, units } = await summarize(document)
    if (!steps?.length) throw new Error(`the model ${options.model} gives no tree`)
    return { heads: steps[steps.length - 1].heads, selected: units.map(({ selected }) => selected) }
  }
}

async function readDocuments(
  experiment: Experiment,
  { onWarning }: ExperimentOptions,
): Promise<(Example & Partial<SentenceTree>)[]> {
  const { test, against, scheme = 'hirao', split } = experiment
  const examples: Example[] = []
  if (against === 'gold') {
    for (const path of test) {
      const trees = readSentenceTrees(path, split === 'validation' ? 'dev' : 'test', { scheme })
      examples.push(...(await trees))
    }
  } else {
    const onSkip = ({ message }: { message: string }): void => onWarning?.(`skipped ${message}`)
    for (const [paths, options] of testCorpora(experiment))
      for await (const example of readCorpus(paths, { ...options, queryField: undefined, onSkip }))
        examples.push(example)
  }
  // Split here, so that every system's tree has the same nodes.
  return examples
    .map(withBlocks)
    .map((document, at) => ({ ...examples[at], ...document, sentences: sentencesOf(document) }))
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

/** Trains each system as `runExperiment` does, and measures its trees. A document's figure is the mean over the seeds. */
export async function runTreeExperiment(
  experiment: Experiment,
  options: ExperimentOptions,
): Promise<TreeEvaluation> {
  checkOptionNames('runTreeExperiment', options, EXPERIMENT_OPTIONS)
  const { against } = experiment
  if (!against)
    throw new TypeError('runTreeExperiment: this experiment measures summaries; use runExperiment')
  checkTreeSettings(experiment)
  return advisingKeys(options, (reworded) => measureTrees({ ...experiment, against }, reworded))
}

function checkTreeSettings(experiment: Experiment): void {
  const idle = (['rouge', 'metrics', 'statistics'] as const).find((key) => experiment[key] !== undefined)
  if (idle) throw new TypeError(`"${idle}" is for a table of summaries, and cannot be used with "against"`)
  if (limitOf(experiment).words === 'reference')
    throw new TypeError('the length of the reference cannot be used with "against"')
}

async function measureTrees(
  experiment: Experiment & Pick<TreeEvaluation, 'against'>,
  options: ExperimentOptions,
): Promise<TreeEvaluation> {
  const { against, scheme = 'hirao', seeds, systems } = experiment
  const length = fixedLength(experiment.length)
  const documents = await readDocuments(experiment, options)
  const models = new Models(options)
  await models.check(systems)
  for (const system of systems) if ('model' in system && system.model) await identifySumo(system.model)
  const predictAll = async (predict: Predictor, label: string): Promise<Prediction[]> => {
    options.onStage?.(`${label}: finding trees`)
    const predictions: Prediction[] = []
    for (const document of documents) {
      try {
        predictions.push(await predict(document))
      } catch (error) {
        throw errorAt(`${label}: document ${document.id}`, error)
      }
    }
    return predictions
  }
  const references =
    against === 'gold'
      ? documents.map(({ heads = [] }) => ({ heads }))
      : await predictAll(fixedTree('parser', scheme), 'The parser')

  const rows: TreeEvaluation['rows'] = []
  const addRow = (system: string, runs: Prediction[][]): void => {
    const byDocument = (measure: (prediction: Prediction, at: number) => number): number[] =>
      documents.map((_, at) => mean(runs.map((run) => measure(run[at], at))))
    const estimates = Object.entries(MEASURES).map(([name, measure]) => [
      name,
      bootstrapMean(byDocument(({ heads }, at) => measure(heads, references[at].heads))),
    ])
    const right = byDocument(({ heads }, at) => heads.length * attachmentScore(heads, references[at].heads))
    const pooledAgreement = mean(right) / mean(references.map(({ heads }) => heads.length))
    const dangling =
      runs[0][0].selected && documents.every(({ antecedents }) => antecedents)
        ? bootstrapMean(
            byDocument(({ selected = [] }, at) => Number(dangles(documents[at].antecedents ?? [], selected))),
          )
        : undefined
    rows.push({ system, ...Object.fromEntries(estimates), pooledAgreement, dangling })
  }
  if (against === 'gold') addRow('Gold', [references])
  for (const system of systems) {
    const runs: Prediction[][] = []
    if (!('tree' in system)) {
      for (const seed of 'train' in system ? seeds : [0]) {
        const trained = 'train' in system && (await models.trained(system, seed))
        const method = { ...trained, ...system, ...length, encoderCache: models.encoderCache }
        await models.download([method.model])
        runs.push(await predictAll(await inducedTree(method), system.name))
      }
    } else if (system.tree === against) runs.push(references)
    else runs.push(await predictAll(fixedTree(system.tree, scheme), system.name))
    addRow(system.name, runs)
  }
  return { against, scheme, documents: documents.length, seeds, rows }
}
