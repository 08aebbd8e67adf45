// This is how the source finds a bundled model. The build puts the bytes themselves in place of each file in
// ./embedded (see tsup.config.ts), so that no runtime or bundler has a file to find.
import { readFileSync } from 'node:fs'
import { MODEL_FILES, type ModelFiles } from './model'

export function readBundledFiles(name: string): ModelFiles {
  const folder = new URL(`../../models/${name}/`, import.meta.url)
  return Object.fromEntries<Uint8Array>(
    MODEL_FILES.map((file) => [file, readFileSync(new URL(file, folder))]),
  ) as ModelFiles
}
