import { checkChoice } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import type { DiscourseDocument, Document, Range, RstTree, Span } from '@sumo/text'
import { analyze, locateEdus, type Analysis, type Edu } from './analysis/analyze'
import { checkInput, checkSize, type DiscourseInput } from './analysis/input'
import { loadTagger } from './analysis/tagger'
import { loadBundledModel } from './model/bundled'
import type { DiscourseModel } from './model/model'
import { describeDiscourse } from './parsers/arc-features'
import { parseDependencies, type DependencyParser } from './parsers/dependency-parser'
import { parseConstituents } from './parsers/rst-parser'
import { segment } from './parsers/segmenter'
import { parseSyntax } from './parsers/syntax-parser'
import { correctTags } from './parsers/tag-corrector'
import { toSentenceTree } from './trees/contract'
import type { Scheme } from './trees/convert'

export const UNITS = ['edu', 'sentence'] as const
export const PARSE_OPTION_NAMES = ['model', 'scheme', 'unit']

/** The option that every function here takes. */
export interface ModelOptions {
  /** Default: the bundled model. */
  model?: DiscourseModel
}

/** Options of {@link parseDiscourse}. */
export interface ParseOptions extends ModelOptions {
  /** One of the schemes that the model has a parser for. Default: its first, which is `li` in the bundled model. */
  scheme?: Scheme
  /** Default `edu`. */
  unit?: (typeof UNITS)[number]
}

/** An EDU or a sentence, with its place in the tree. */
export interface DiscourseUnit extends Span {
  /** The unit that it depends on, or -1 for a root. */
  head: number
  relation: string
  /** Whether the relation joins equals, rather than a satellite and its nucleus. */
  multinuclear: boolean
  /** The index of its sentence. */
  sentence: number
}

/** A document with its discourse dependency tree. */
export interface DiscourseParse extends Document {
  scheme: Scheme
  sentences: Range[]
  units: DiscourseUnit[]
}

export interface Segmented {
  model: DiscourseModel
  document: DiscourseDocument & { sentences: Range[] }
  analysis: Analysis
  edus: Edu[]
}

/** Tags, parses and segments a document, as far as it does not bring those itself. */
export async function segmentInput(
  caller: string,
  input: DiscourseInput,
  given?: DiscourseModel,
): Promise<Segmented> {
  const document = checkInput(caller, input)
  if (given !== undefined && !Array.isArray(given?.parsers)) {
    throw new TypeError(`${caller}: model must be a loaded discourse model, got ${typeof given}`)
  }
  const [model, tagger] = await Promise.all([given ?? loadBundledModel(), loadTagger()])
  const analysis = analyze(document, tagger)
  if (!document.syntax) {
    correctTags(model.tags, analysis)
    parseSyntax(model.syntax, analysis)
  }
  const edus = document.edus ? locateEdus(analysis, document.edus) : segment(model.segmenter, analysis)
  checkSize(caller, 'edus', edus.length)
  return { model, document, analysis, edus }
}

export function spansOf(text: string, ranges: Range[]): Span[] {
  return ranges.map(({ start, end }) => ({ text: text.slice(start, end), start, end }))
}

export function parserFor(
  caller: string,
  { parsers }: DiscourseModel,
  scheme = parsers[0].scheme,
): DependencyParser {
  const schemes = parsers.map((parser) => parser.scheme)
  checkChoice(`${caller}: for this model, scheme`, scheme, schemes)
  return parsers[schemes.indexOf(scheme)]
}

export function rstTreeOf({ model, document, analysis, edus }: Segmented): RstTree {
  const texts = spansOf(document.text, edus).map(({ text }) => text)
  return parseConstituents(model.rstParser, describeDiscourse(analysis, edus), texts)
}

/** Splits a text into elementary discourse units (EDUs), which are roughly its clauses. */
export async function segmentDiscourse(input: DiscourseInput, options: ModelOptions = {}): Promise<Span[]> {
  checkOptionNames('segmentDiscourse', options, ['model'])
  const { document, edus } = await segmentInput('segmentDiscourse', input, options.model)
  return spansOf(document.text, edus)
}

/** Parses a text into a labelled dependency tree over its EDUs or sentences, with DIS-DEP. */
export async function parseDiscourse(
  input: DiscourseInput,
  options: ParseOptions = {},
): Promise<DiscourseParse> {
  checkOptionNames('parseDiscourse', options, PARSE_OPTION_NAMES)
  const { unit = 'edu' } = options
  checkChoice('parseDiscourse: unit', unit, UNITS)
  const { model, document, analysis, edus } = await segmentInput('parseDiscourse', input, options.model)
  const parser = parserFor('parseDiscourse', model, options.scheme)
  const sentenceOfEdu = edus.map(({ sentence }) => sentence)
  const overEdus = parseDependencies(parser, describeDiscourse(analysis, edus))
  const tree = unit === 'edu' ? overEdus : toSentenceTree(overEdus, sentenceOfEdu, document.sentences.length)
  const { text, blocks } = document
  const units = spansOf(text, unit === 'edu' ? edus : document.sentences).map((span, index) => ({
    ...span,
    head: tree.heads[index],
    relation: tree.relations[index],
    multinuclear: tree.multinuclear[index],
    sentence: unit === 'edu' ? sentenceOfEdu[index] : index,
  }))
  const sentences = document.sentences.map(({ start, end }) => ({ start, end }))
  return { text, ...(blocks && { blocks }), scheme: parser.scheme, sentences, units }
}

/** Parses a text into a binary RST tree with nuclearity and relations, with the HILDA-style parser. */
export async function parseRstTree(input: DiscourseInput, options: ModelOptions = {}): Promise<RstTree> {
  checkOptionNames('parseRstTree', options, ['model'])
  return rstTreeOf(await segmentInput('parseRstTree', input, options.model))
}
