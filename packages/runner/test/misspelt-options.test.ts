import { readCorpus, readTreebank } from '@sumo/datasets'
import { parseDiscourse } from '@sumo/discourse-parser'
import { bootstrapMean, oracle, rouge } from '@sumo/rouge-oracle'
import { batch, evaluate, loadMethod, prepare, trainModel } from '@sumo/runner'
import { lead } from '@sumo/selection'
import { solveTreeKnapsack } from '@sumo/tree-knapsack'
import { renderHtml, renderTree } from '@sumo/tree-view'
import { expect, it } from 'vitest'

const TEXT = 'The ferry left at noon. It came back at six.'
const problem = { heads: [-1], values: [1], weights: [1], capacity: 1 }

it.each<[object, string, (options: never) => unknown]>([
  [{ maxbytes: 1 }, 'maxBytes', (options) => solveTreeKnapsack(problem, options)],
  [{ flavour: 'perl' }, 'flavor', (options) => rouge(TEXT, TEXT, options)],
  [{ beam_width: 2 }, 'beamWidth', (options) => oracle([TEXT], TEXT, options)],
  [{ sample: 9 }, 'samples', (options) => bootstrapMean([1, 2], options)],
  [{ units: 'edu' }, 'unit', (options) => parseDiscourse(TEXT, options)],
  [{ sentence: 1 }, 'sentences', (options) => lead(TEXT, options)],
  [{ colour: true }, 'color', (options) => renderTree(lead(TEXT), options)],
  [{ titel: 'Ferry' }, 'title', (options) => renderHtml(lead(TEXT), options)],
  [{ splits: ['test'] }, 'split', (options) => readCorpus('corpus.jsonl', options).next()],
  [{ split: 'test' }, 'splits', (options) => readTreebank('gum', options)],
  [{ word: 5 }, 'words', (options) => loadMethod(options)],
  [{ job: 1 }, 'jobs', (options) => batch([], options).next()],
  [{ stem: false }, 'rouge.stem', (options) => evaluate([], options)],
  [{ words: 5 }, 'oracle.words', (options) => prepare([], options).next()],
  [{ epochs: 1 }, 'training.epochs', (options) => trainModel(options)],
])('%o is refused, and %s suggested', async (options, meant, call) => {
  await expect(async () => call(options as never)).rejects.toThrow(`did you mean ${meant}?`)
})

it('other unknown keys are ignored', () => {
  expect(lead(TEXT, { sentences: 1, verbose: true } as never).summary).toBe('The ferry left at noon.')
})
