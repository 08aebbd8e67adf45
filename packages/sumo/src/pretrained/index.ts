export { loadEncoder, type EncoderOptions } from './load-encoder'
