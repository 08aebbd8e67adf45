// tfjs-core's Node build registers no gradients, and the module that does loads only through a bundler.
import '@tensorflow/tfjs-core/dist/register_all_gradients.js'

export type {
  DenseOptions,
  EmbeddingOptions,
  EncoderLayerOptions,
  EncoderOptions,
  PoolingOptions,
} from './core/layers'
export type { AffineOptions, Initializer, Weight } from './core/operations'
export { Packing } from './core/packing'
export { createDropout, type Dropout } from './tfjs/dropout'
export {
  Dense,
  Embedding,
  EncoderLayer,
  LayerNorm,
  MultiHeadAttention,
  positions,
  TransformerEncoder,
  WeightedPooling,
} from './tfjs/layers'
export { TfjsOperations } from './tfjs/operations'
export { Parameters } from './tfjs/parameters'
export { gatherRows, multiply, sumRows } from './tfjs/rows'
export type { Sequences } from './tfjs/sequences'
