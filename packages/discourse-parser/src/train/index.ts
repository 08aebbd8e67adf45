export type { Loss } from './dependency-parser'
export { trainDependencyParser, trainRstParser } from './parts'
export { trainDiscourseModel, type TrainingOptions } from './train'
