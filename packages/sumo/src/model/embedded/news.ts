import { readBundledFiles } from '../bundled-files'
import type { ModelFiles } from '../model'

export const files: ModelFiles = readBundledFiles('news')
