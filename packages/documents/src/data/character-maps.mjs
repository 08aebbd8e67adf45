// The build replaces this module with its value.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

export const licence = createRequire(import.meta.url).resolve('pdfjs-dist/cmaps/LICENSE')

const folder = dirname(licence)
const names = readdirSync(folder).filter((name) => name.endsWith('.bcmap'))

export default Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'base64')]))
