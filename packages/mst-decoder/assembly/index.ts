export { arrange, heads, scores } from './layout'
export { search } from './search'
