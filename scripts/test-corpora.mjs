import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { build, vitest } from './workspace.mjs'

const folder = process.env.SUMO_DATA
if (folder && existsSync(folder)) {
  process.env.SUMO_DATA = resolve(folder)
  build('build:js')
  vitest('corpora')
} else {
  console.error(
    `Skipping the corpora tests: ${folder ? `there is no folder ${folder}` : 'SUMO_DATA is not set'}.`,
  )
}
