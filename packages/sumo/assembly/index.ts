// The kernels of inference: float32, row-major, on memory that the caller lays out.
export { attend } from './attention'
export { multiplyAdd } from '../../internal/assembly/multiply'
export { addRows, layerNorm, relu, tanh } from './rows'
