import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { scratchFolder } from '@sumo/internal/testing/articles'
import { build } from 'vite'
import { onTestFinished } from 'vitest'

/** Bundles a program that has the built package installed, and gives the folder of the result. */
export async function bundle(files: Record<string, string>, options = {}) {
  const root = scratchFolder(onTestFinished)
  mkdirSync(join(root, 'node_modules', '@sumo'), { recursive: true })
  symlinkSync(
    fileURLToPath(new URL('..', import.meta.url)),
    join(root, 'node_modules', '@sumo', 'sumo'),
    'junction',
  )
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content)
  await build({ configFile: false, root, logLevel: 'error', build: { minify: false, ...options } })
  return join(root, 'dist')
}
