import { checkChoice } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import { createRandom } from '@sumo/internal/random'
import type { DiscourseExample } from '@sumo/text'
import { analyze, locateEdus } from '../analysis/analyze'
import { checkInput } from '../analysis/input'
import { loadTagger } from '../analysis/tagger'
import type { DiscourseModel } from '../model/model'
import { describeDiscourse } from '../parsers/arc-features'
import { SCHEMES, type Scheme } from '../trees/convert'
import { fitDependencyParser, type Loss } from './dependency-parser'
import { predictSyntax } from './jackknife'
import { fitRstParser } from './rst-parser'
import { fitSegmenter } from './segmenter'

/** Options of {@link trainDiscourseModel}. The defaults were chosen on GUM's development split. */
export interface TrainingOptions {
  /** A DIS-DEP parser is trained for each. Default `['li', 'hirao']`. */
  schemes?: readonly Scheme[]
  /** Default `plain`. */
  loss?: Loss
  /** Passes of DIS-DEP over the documents. Default 12. */
  epochs?: number
  /** The largest weight tables hold 2 ** tableBits weights, a byte each when saved. From 8 to 24; default 19. */
  tableBits?: number
  /** The same documents, options and seed give the same model. Default 1. */
  seed?: number
  /** Called as each stage begins. */
  onStage?: (stage: string) => void
}

export type Examples = Iterable<DiscourseExample> | AsyncIterable<DiscourseExample>

export function checkOptions(caller: string, options: TrainingOptions): Required<TrainingOptions> {
  checkOptionNames(caller, options, ['schemes', 'loss', 'epochs', 'tableBits', 'seed', 'onStage'])
  const { schemes = ['li', 'hirao'], loss = 'plain', epochs = 12, tableBits = 19, seed = 1 } = options
  if (!Array.isArray(schemes) || schemes.length === 0)
    throw new RangeError(`${caller}: schemes must list a scheme`)
  for (const scheme of schemes) checkChoice(`${caller}: scheme`, scheme, SCHEMES)
  checkChoice(`${caller}: loss`, loss, ['plain', 'depth'])
  if (!Number.isInteger(epochs) || epochs < 1) {
    throw new RangeError(`${caller}: epochs must be a whole number of at least 1, got ${epochs}`)
  }
  if (!Number.isInteger(tableBits) || tableBits < 8 || tableBits > 24) {
    throw new RangeError(`${caller}: tableBits must be a whole number from 8 to 24, got ${tableBits}`)
  }
  return {
    schemes: [...new Set(schemes)],
    loss,
    epochs,
    tableBits,
    seed,
    onStage: options.onStage ?? (() => {}),
  }
}

export async function collect(caller: string, examples: Examples): Promise<DiscourseExample[]> {
  const all: DiscourseExample[] = []
  for await (const example of examples) {
    const { id, edus, tree } = example
    if (!edus || edus.length !== tree?.edus.length)
      throw new RangeError(`${caller}: ${id} needs edus, and a tree over them`)
    all.push({ ...example, ...checkInput(`${caller}: ${id}`, example), edus })
  }
  if (!all.some(({ tree }) => tree.nodes.length > tree.edus.length)) {
    throw new RangeError(`${caller}: none of the ${all.length} documents has a tree over two or more EDUs`)
  }
  return all
}

/**
 * Trains everything that raw text needs. The segmenter and the discourse parsers learn from predicted syntax, as they
 * will meet it. A treebank without syntax, such as RST-DT, takes over the bundled syntax parser.
 */
export async function trainDiscourseModel(
  examples: Examples,
  options: TrainingOptions = {},
): Promise<DiscourseModel> {
  const {
    schemes,
    loss,
    epochs,
    tableBits: bits,
    seed,
    onStage,
  } = checkOptions('trainDiscourseModel', options)
  const all = await collect('trainDiscourseModel', examples)
  onStage('tagging')
  const tagger = await loadTagger()
  const analyses = all.map((example) => analyze(example, tagger, true))
  const gold = all.map(({ syntax }) => syntax)
  const { tags, syntax } = await predictSyntax(analyses, gold, bits, createRandom(seed), onStage)

  onStage('segmenter')
  const segmented = analyses.map((analysis, index) => ({
    analysis,
    edus: locateEdus(analysis, all[index].edus),
  }))
  const segmenter = fitSegmenter(segmented, bits - 1, createRandom(seed))
  const documents = segmented.map(({ analysis, edus }, index) => {
    return { discourse: describeDiscourse(analysis, edus), tree: all[index].tree }
  })
  const parsers = schemes.map((scheme) => {
    onStage(`DIS-DEP parser (${scheme})`)
    return fitDependencyParser(documents, { scheme, loss, epochs, bits, random: createRandom(seed) })
  })
  onStage('HILDA-style parser')
  const rstParser = fitRstParser(documents, bits - 1, createRandom(seed))
  const training = {
    documents: all.length,
    edus: all.reduce((sum, { edus }) => sum + edus.length, 0),
    genres: [...new Set(all.flatMap(({ source }) => source ?? []))].sort(),
    nonCommercial: all.some(({ nonCommercial }) => nonCommercial),
    ...{ loss, epochs, seed },
  }
  return { tags, syntax, segmenter, parsers, rstParser, training }
}
