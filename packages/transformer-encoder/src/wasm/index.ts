export { WasmOperations, type Matrix } from './operations'
