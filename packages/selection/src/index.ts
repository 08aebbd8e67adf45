export type { Length, Summary, Unit } from './types'
