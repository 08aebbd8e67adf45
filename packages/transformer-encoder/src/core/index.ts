export {
  dense,
  embedding,
  encoderLayer,
  layerNorm,
  selfAttention,
  transformerEncoder,
  weightedPooling,
  type DenseOptions,
  type EmbeddingOptions,
  type EncoderLayerOptions,
  type EncoderOptions,
  type PoolingOptions,
  type RowLayer,
  type SequenceLayer,
} from './layers'
export type { AffineOptions, Declare, Initializer, Operations, Weight, Weighting } from './operations'
export { Packing } from './packing'
export { sinusoids } from './sinusoids'
