// Compiles packages/NAME/assembly/index.ts into packages/NAME/src/wasm.generated.ts.
// Where assembly/modules.json exists, it names each constant to write, with its entry file and any further flags.
// Usage: node scripts/embed-wasm.mjs [--check] [NAME…]
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import asc from 'assemblyscript/asc'

const FLAGS = '-O3 --noAssert --uncheckedBehavior always --runtime stub --enable simd --use abort='.split(' ')
const packages = fileURLToPath(new URL('../packages', import.meta.url))

async function compile(folder, [constant, parameters]) {
  let binary
  const { error, stderr } = await asc.main(
    [...parameters.split(' '), '--baseDir', folder, '--outFile', 'kernels.wasm', ...FLAGS],
    { writeFile: (_name, contents) => void (binary = contents) },
  )
  if (error) throw new Error(`${folder}: ${stderr.toString()}`)
  const base64 = Buffer.from(binary).toString('base64')
  return `export const ${constant}: string =\n  '${base64}'\n`
}

const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true })
for (const name of positionals.length > 0 ? positionals : readdirSync(packages)) {
  const folder = join(packages, name)
  if (!existsSync(join(folder, 'assembly', 'index.ts'))) continue
  const target = join(folder, 'src', 'wasm.generated.ts')
  const list = join(folder, 'assembly', 'modules.json')
  const modules = existsSync(list)
    ? JSON.parse(readFileSync(list, 'utf8'))
    : { WASM_BASE64: 'assembly/index.ts' }
  let source = '// Built from ../assembly by `pnpm build:wasm`.\n'
  for (const module of Object.entries(modules)) source += await compile(folder, module)
  if (!values.check) writeFileSync(target, source)
  else if (readFileSync(target, 'utf8') !== source) {
    console.error(`${target} differs from its AssemblyScript source: run pnpm build:wasm`)
    process.exitCode = 1
  }
}
