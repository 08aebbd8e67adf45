import { checkChoice } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import { depths } from '@sumo/mst-decoder'
import {
  buildSummary,
  checkLength,
  eligibleUnits,
  resolveBudget,
  selectKnapsack,
  selectTopK,
  selectTree,
  type Budget,
  type Candidate,
  type Length,
  type Summary,
} from '@sumo/selection'
import { looksEnglish, sentencesOf, type DiscourseDependencies, type RstTree } from '@sumo/text'
import type { DiscourseInput } from '../analysis/input'
import {
  PARSE_OPTION_NAMES,
  parserFor,
  rstTreeOf,
  segmentInput,
  spansOf,
  UNITS,
  type ParseOptions,
  type Segmented,
} from '../parse'
import { describeDiscourse } from '../parsers/arc-features'
import { parseDependencies } from '../parsers/dependency-parser'
import { toSentenceTree } from '../trees/contract'
import { toDependencies } from '../trees/convert'
import { promotionScores } from '../trees/promotion'
import { bindUnits, completesPrevious, skipIneligible } from './readable'
import { findConcepts, VALUES, type Concepts, type WordValue } from './values'

const CALLER = 'summarizeByDiscourse'
const METHODS = ['tree-knapsack', 'marcu', 'knapsack', 'coverage'] as const
const LENGTH_NAMES = ['sentences', 'words', 'ratio', 'budget']
const OPTION_NAMES = [...LENGTH_NAMES, ...PARSE_OPTION_NAMES, 'method', 'value', 'tree', 'readable']

/** Options of {@link summarizeByDiscourse}. */
export interface DiscourseSummaryOptions extends Length, ParseOptions {
  /** Default `tree-knapsack`. */
  method?: (typeof METHODS)[number]
  /** Default: `sentence` when the length is a number of sentences, and `edu` otherwise. */
  unit?: ParseOptions['unit']
  /** Default `log-tf`. Marcu's ranking uses none. */
  value?: WordValue
  /** A tree over the document's `edus`, such as a gold tree, to use in place of a parse. */
  tree?: RstTree
  /**
   * Default true: headings, code and repeats stay out, and EDUs that need each other stay together, such as a claim
   * and its attribution. False gives the bare method of the papers.
   */
  readable?: boolean
}

type ScoredUnit = Candidate & { head: number; relation?: string }

/** Summarizes a text by its discourse structure (Yoshida et al. 2014), or by one of that paper's baselines. */
export async function summarizeByDiscourse(
  input: DiscourseInput,
  options: DiscourseSummaryOptions = {},
): Promise<Summary> {
  checkOptionNames(CALLER, options, OPTION_NAMES)
  checkLength(options)
  const countsSentences = (options.words ?? options.ratio ?? options.budget) === undefined
  const {
    method = 'tree-knapsack',
    unit = countsSentences ? 'sentence' : 'edu',
    value = 'log-tf',
    readable = true,
  } = options
  checkChoice(`${CALLER}: method`, method, METHODS)
  checkChoice(`${CALLER}: unit`, unit, UNITS)
  checkChoice(`${CALLER}: value`, value, VALUES)

  const segmented = await segmentInput(CALLER, input, options.model)
  const { document, analysis, edus } = segmented
  const sentences = sentencesOf(document)
  const ranges = unit === 'edu' ? edus : analysis.sentences
  const sentenceOfEdu = edus.map(({ sentence }) => sentence)
  const sentenceOf = unit === 'edu' ? sentenceOfEdu : [...sentences.keys()]
  const mayHold = readable
    ? eligibleUnits(document, sentences)
    : sentences.map(({ text }) => text.trim() !== '')
  const eligible = sentenceOf.map((sentence) => mayHold[sentence])

  const concepts = findConcepts(analysis.tokens, ranges, value)
  const units = spansOf(document.text, ranges).map((span, index): ScoredUnit => {
    return { ...span, head: -1, score: sumOver(concepts.values, concepts.covers[index]) }
  })
  // Any EDU may be the only one of its sentence that is selected, so each pays for its speaker's name.
  const spoken = units.map((each, index) => ({ ...each, speaker: sentences[sentenceOf[index]].speaker }))
  const budget = resolveBudget(spoken, options)
  // A word that an EDU's edge cuts in two must not count twice towards the document's length.
  if (options.ratio !== undefined) budget.capacity = resolveBudget(sentences, options).capacity

  let selected: number[]
  if (method === 'knapsack') selected = selectKnapsack(units, budget, { eligible })
  else if (method === 'coverage') selected = await selectCoverage(concepts, budget, eligible)
  else {
    const { dependencies, promotion } = findStructure(segmented, method, options)
    const whole =
      unit === 'edu' ? dependencies : toSentenceTree(dependencies, sentenceOfEdu, sentences.length)
    const tree = skipIneligible(whole, eligible)
    for (const [index, depth] of depths(tree.heads).entries()) {
      const score = promotion ? 0 : units[index].score / depth
      Object.assign(units[index], { score, head: tree.heads[index], relation: tree.relations[index] })
    }
    for (const [edu, score] of promotion?.entries() ?? []) {
      const holder = units[unit === 'edu' ? edu : sentenceOfEdu[edu]]
      holder.score = Math.max(holder.score, score)
    }
    const select = (groups: number[][]): number[] => selectGroups(method, units, groups, budget, eligible)
    const completes = ranges.map((range) => completesPrevious(analysis.tokens, range))
    selected = readable ? select(bindUnits(tree, sentenceOf, completes)) : []
    if (selected.length === 0) selected = select(units.map((_, index) => [index]))
  }
  const isForeign = units.length > 0 && !looksEnglish(document.text)
  const warnings = isForeign
    ? ['The text does not look like English, which the discourse parser was trained on.']
    : []
  return buildSummary(document, units, selected, { warnings })
}

function sumOver(values: number[], indices: number[]): number {
  return indices.reduce((sum, index) => sum + values[index], 0)
}

function findStructure(
  segmented: Segmented,
  method: 'tree-knapsack' | 'marcu',
  { tree, scheme }: DiscourseSummaryOptions,
): { dependencies: DiscourseDependencies; promotion?: number[] } {
  const { model, analysis, edus } = segmented
  if (tree && tree.edus?.length !== edus.length) {
    throw new RangeError(
      `${CALLER}: the tree has ${tree.edus?.length} EDUs and the document ${edus.length}; pass its edus too`,
    )
  }
  if (!tree && method === 'tree-knapsack') {
    return {
      dependencies: parseDependencies(parserFor(CALLER, model, scheme), describeDiscourse(analysis, edus)),
    }
  }
  const rstTree = tree ?? rstTreeOf(segmented)
  const dependencies = toDependencies(rstTree, scheme ?? model.parsers[0].scheme)
  return { dependencies, promotion: method === 'marcu' ? promotionScores(rstTree) : undefined }
}

/** Selects among groups of units, each of which starts with its unit nearest the root. */
function selectGroups(
  method: 'tree-knapsack' | 'marcu',
  units: ScoredUnit[],
  groups: number[][],
  { costs, capacity }: Budget,
  eligible: boolean[],
): number[] {
  const groupOf: number[] = []
  for (const [group, members] of groups.entries()) for (const member of members) groupOf[member] = group
  const scores = units.map(({ score }) => score)
  const candidates = groups.map((members) => {
    const top = units[members[0]]
    return {
      ...top,
      head: groupOf[top.head] ?? -1,
      score: method === 'marcu' ? top.score : sumOver(scores, members),
    }
  })
  const budget = { costs: groups.map((members) => sumOver(costs, members)), capacity }
  const select = method === 'marcu' ? selectTopK : selectTree
  return select(candidates, budget, { eligible: groups.map(([top]) => eligible[top]) }).flatMap(
    (group) => groups[group],
  )
}

async function selectCoverage(
  { covers, values }: Concepts,
  { costs, capacity }: Budget,
  eligible: boolean[],
): Promise<number[]> {
  const usable = [...covers.keys()].filter((unit) => eligible[unit] && costs[unit] <= capacity)
  if (usable.length === 0) return []
  const { solveMaxCoverage } = await import('@sumo/tree-knapsack/ilp')
  const problem = {
    covers: usable.map((unit) => covers[unit]),
    weights: usable.map((unit) => costs[unit]),
    values,
    capacity,
  }
  const { selected } = await solveMaxCoverage(problem)
  // A text of stopwords covers nothing, but a summary is never empty where something fits.
  return selected.length > 0 ? selected.map((index) => usable[index]) : usable.slice(0, 1)
}
