// The kernels of inference: float32, row-major, on memory that the caller lays out.
export { attend } from '../../internal/assembly/attention'
export { multiplyAdd } from '../../internal/assembly/multiply'
export { layerNorm } from '../../internal/assembly/layer-norm'
export { addRows, relu, tanh } from './rows'
