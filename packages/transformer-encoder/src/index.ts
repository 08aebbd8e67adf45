// tfjs-core's Node build registers no gradients, and the module that does loads only through a bundler.
import '@tensorflow/tfjs-core/dist/register_all_gradients.js'

export { MultiHeadAttention } from './attention'
export { Dense, type DenseOptions } from './dense'
export { createDropout, type Dropout } from './dropout'
export { Embedding, positions, type EmbeddingOptions } from './embedding'
export { EncoderLayer, TransformerEncoder, type EncoderLayerOptions, type EncoderOptions } from './encoder'
export { LayerNorm } from './layer-norm'
export { gatherRows, multiply } from './operations'
export { Parameters, type Initializer, type Weight } from './parameters'
export { WeightedPooling, type PoolingOptions } from './pooling'
