import { PAIR_FEATURES } from '../input/pair-features'
import { STATE_FEATURES } from '../input/state-features'
import { STATISTICS } from '../input/statistics'
import type { ModelConfig } from './config'
import type { Vocabulary } from './vocabulary'

/** A token's term at least once, twice and three times, and the bigram that ends with it. */
export const WORD_OUTPUTS = 4

/** What a token brings from a pretrained encoder. */
export const stateWidth = ({ encoderWidth }: ModelConfig): number => encoderWidth + STATE_FEATURES

/** Row 0 is for every term that has no row of its own. */
export function embeddingRows(config: ModelConfig, vocabulary: Vocabulary): number {
  return 1 + Math.min(config.embeddedTerms, vocabulary.terms.length)
}

/** The name and shape of every tensor in a saved model. */
export function weightShapes(config: ModelConfig, vocabulary: Vocabulary): Map<string, number[]> {
  const { width, hiddenWidth, wordHeadWidth } = config
  const shapes = new Map<string, number[]>()
  const kernel = (name: string, rows: number, columns: number): unknown =>
    shapes.set(`${name}.kernel`, [rows, columns])
  const dense = (name: string, rows: number, columns: number): void => {
    kernel(name, rows, columns)
    shapes.set(`${name}.bias`, [columns])
  }
  const norm = (name: string): unknown => shapes.set(`${name}.gain`, [width]).set(`${name}.bias`, [width])
  const encoder = (name: string, layers: number): void => {
    for (let layer = 0; layer < layers; layer++) {
      for (const part of ['query', 'value', 'output'])
        dense(`${name}.${layer}.attention.${part}`, width, width)
      kernel(`${name}.${layer}.attention.key`, width, width)
      dense(`${name}.${layer}.expand`, width, hiddenWidth)
      dense(`${name}.${layer}.contract`, hiddenWidth, width)
      norm(`${name}.${layer}.attentionNorm`)
      norm(`${name}.${layer}.feedForwardNorm`)
    }
    if (config.norm === 'pre' && layers > 0) norm(`${name}.norm`)
  }

  shapes.set('terms.table', [embeddingRows(config, vocabulary), width])
  if (config.statistics) kernel('statistics', STATISTICS, width)
  if (config.encoder !== 'none') kernel('states', stateWidth(config), width)
  encoder('sentence', config.layers)
  kernel('pooling', width, 1)
  if (config.sentencePositions) norm('positionNorm')
  if (config.structure === 'attention') {
    encoder('document', config.documentLayers)
    dense('root', width, 1)
  }
  for (let k = 1; config.structure === 'tree' && k <= config.documentLayers; k++) {
    dense(`tree.${k}.root`, width, 1)
    kernel(`tree.${k}.arc`, width, width)
    if (config.pairFeatures) kernel(`tree.${k}.pair`, PAIR_FEATURES, 1)
    if (k < config.documentLayers) dense(`tree.${k}.hop`, 3 * width, width)
  }
  if (wordHeadWidth > 0) {
    kernel('words.token', width, wordHeadWidth)
    if (config.statistics) kernel('words.statistics', STATISTICS, wordHeadWidth)
    dense('words.sentence', width + 1, wordHeadWidth)
    dense('words.output', wordHeadWidth, WORD_OUTPUTS)
  }
  return shapes
}
