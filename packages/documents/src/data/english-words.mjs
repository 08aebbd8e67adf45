// The build replaces this module with its value.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import path from 'word-list'

export const licence = join(dirname(path), 'license')

export default readFileSync(path, 'utf8')
