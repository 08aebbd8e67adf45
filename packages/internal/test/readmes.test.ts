import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, it } from 'vitest'

const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

const read = (folder: string, name: string) => readFileSync(join(ROOT, folder, name), 'utf8')

const publishedIn = (parent: string) =>
  readdirSync(join(ROOT, parent))
    .map((name) => `${parent}/${name}`)
    .filter((folder) => existsSync(join(ROOT, folder, 'package.json')))
    .filter((folder) => !JSON.parse(read(folder, 'package.json')).private)

const firstExample = (folder: string) => /^```js\r?\n(.*?)^```/ms.exec(read(folder, 'README.md'))?.[1]

// A library must have an example. An app's README may hold only commands.
const folders = [...publishedIn('packages'), ...publishedIn('apps').filter(firstExample)]

function expectToRun(example: string, folder: string) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, ['--input-type=module'], {
    cwd: join(ROOT, folder),
    input: example,
    encoding: 'utf8',
    timeout: 60_000,
  })
  expect(status, error?.message ?? stderr).toBe(0)
  expect(stdout.trim()).not.toBe('')
}

describe('the first example of a README', () => {
  it.each(folders)('runs as it stands against the built %s', (folder) => {
    const example = firstExample(folder)
    expect(example, 'the README needs a js block').toBeDefined()
    expect(example).toContain(`'${JSON.parse(read(folder, 'package.json')).name}`)
    expect(existsSync(join(ROOT, folder, 'dist')), 'run `pnpm build:js` first').toBe(true)

    // In its own folder a package resolves its name through its `exports`, as it does for a user.
    expectToRun(example!, folder)
  })
})

it('the examples of docs/library.md run in order', () => {
  const examples = [...read('docs', 'library.md').matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, code]) => code)
  // The runner depends on every package that the page uses.
  expectToRun(examples.join('\n'), 'packages/runner')
})
