// The kernels of training. They work in the memory of tfjs's WebAssembly backend, so they keep no data of their own.
export { attend, transposePadded } from '../../internal/assembly/attention'
export { layerNorm } from '../../internal/assembly/layer-norm'
export { multiplyStrided } from '../../internal/assembly/multiply'
export { attendBackward, layerNormBackward } from './gradients'
export { addRows, rectify } from './rows'
