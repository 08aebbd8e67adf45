// This is how the source finds the bundled model. The build puts the bytes themselves here (see tsup.config.ts),
// so that no runtime or bundler has a file to find.
import { readFileSync } from 'node:fs'
import { MODEL_FILES, type ModelFiles } from './model'

const folder = new URL('../../models/default/', import.meta.url)

export const files = Object.fromEntries<Uint8Array>(
  MODEL_FILES.map((name) => [name, readFileSync(new URL(name, folder))]),
) as ModelFiles
