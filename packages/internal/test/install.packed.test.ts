import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { madeUpArticles, scratchFolder, toJsonLines } from '@sumo/internal/testing/articles'
import { summarize } from '@sumo/sumo'
import { x } from 'tinyexec'
import { afterAll, expect, it } from 'vitest'
import { tarballOf, withDependencies } from '../../../scripts/pack.mjs'
import { root } from '../../../scripts/workspace.mjs'

const scratch = scratchFolder(afterAll)
const article = readFileSync(join(root, 'examples', 'article.txt'), 'utf8')
const expected = `${(await summarize(article)).summary}\n`

// A user has nothing of the checkout within reach. Settings of the registry stay.
const env = Object.fromEntries(
  Object.entries(process.env).map(([name, value = '']) => {
    if (/^(NODE_PATH|NODE_ENV|npm_execpath|npm_config_user_agent)$/.test(name)) return [name, undefined]
    if (name.toUpperCase() !== 'PATH') return [name, value]
    return [
      name,
      value
        .split(delimiter)
        .filter((folder) => !folder.startsWith(root))
        .join(delimiter),
    ]
  }),
)

/** A new project outside the checkout, with these files. */
function project(files: Record<string, string>) {
  const folder = mkdtempSync(join(scratch, 'project-'))
  for (const [name, text] of Object.entries({ 'package.json': '{}', ...files }))
    writeFileSync(join(folder, name), text)
  const run = async (command: string, ...args: string[]) => {
    const { exitCode, stdout, stderr } = await x(command, args, { nodeOptions: { cwd: folder, env } })
    expect(exitCode, stdout + stderr).toBe(0)
    return stdout
  }
  const install = (...args: string[]) => run('npm', 'install', '--no-audit', '--no-fund', ...args)
  const installed = () => {
    const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'))
    return Object.entries(packages).filter(([path]) => path !== '')
  }
  return { folder, run, install, installed }
}

const tarballs = (name: string) => withDependencies([name]).map(tarballOf)
/** With an empty cache and no network, an install fails if it needs anything but its tarballs. */
const ALONE = ['--offline', '--cache', '.npm', '--ignore-scripts']

/** The same typed program as ESM and as CommonJS. `COMPILE` checks it strictly, libraries too, and emits both. */
const typedProgram = (source: string) => ({
  'main.mts': source,
  'main.cts': source,
  'tsconfig.json': JSON.stringify({
    compilerOptions: { strict: true, module: 'node16', target: 'es2022', types: [] },
  }),
})
const COMPILE = [process.execPath, join(root, 'node_modules', 'typescript', 'bin', 'tsc')] as const

it.concurrent('matrix-tree installs alone, and works from ESM, CommonJS and strict TypeScript', async () => {
  const { run, install, installed } = project(
    typedProgram(`
      import { type ArcScores, marginals } from '@sumo/matrix-tree'
      const scores: ArcScores = { arcs: [[0, 0], [0, 0]], roots: [0, 0] }
      // @ts-expect-error: the types are real, and not any
      const wrong: string = marginals(scores).roots
      console.log(marginals(scores).logPartition.toString())`),
  )
  await install(...ALONE, ...tarballs('matrix-tree'))
  expect(installed().map(([path]) => path)).toEqual(['node_modules/@sumo/matrix-tree'])
  await run(...COMPILE)
  // Two nodes have three forests.
  for (const main of ['main.mjs', 'main.cjs'])
    expect(Number(await run(process.execPath, main))).toBeCloseTo(Math.log(3), 12)
})

it.concurrent('sumo installs in under 10 MB with no scripts, and summarizes offline', async () => {
  const { folder, run, install } = project({
    ...typedProgram(`
      import { summarize, type Summary } from '@sumo/sumo'
      summarize(${JSON.stringify(article)}).then(({ summary }: Summary) => console.log(summary))`),
    'offline.cjs': `globalThis.fetch = require('node:net').Socket.prototype.connect = () => process.exit(9)`,
  })
  await install(...ALONE, ...tarballs('sumo'))
  const modules = join(folder, 'node_modules')
  const sizes = readdirSync(modules, { recursive: true }).map((file) => statSync(join(modules, file)).size)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(10e6)
  await run(...COMPILE)
  for (const main of ['main.mjs', 'main.cjs']) {
    expect(await run(process.execPath, '--require', './offline.cjs', main)).toBe(expected)
  }
})

/** A repository of the working tree as it stands, so that changes are tested before they are committed. */
async function repository() {
  const { folder, run } = project({})
  await run('git', 'init', '--quiet', '--bare', 'sumo.git')
  const git = [
    '--git-dir',
    'sumo.git',
    '--work-tree',
    root,
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
  ]
  await run('git', ...git, 'add', '--all')
  await run('git', ...git, 'commit', '--quiet', '--no-verify', '--no-gpg-sign', '--message', 'Test')
  return `git+${pathToFileURL(join(folder, 'sumo.git'))}`
}

it.concurrent.each([
  ['its tarballs', async () => tarballs('cli')],
  ['a git URL', async () => [await repository()]],
])('the command works when installed from %s', async (_, sources) => {
  const corpus = toJsonLines(madeUpArticles(40))
  const { folder, run, install, installed } = project({ 'article.txt': article, 'corpus.jsonl': corpus })
  await install('--prefer-offline', ...(await sources()))
  expect(installed().filter(([, entry]) => entry.hasInstallScript)).toEqual([])

  // Between them these load the bundled models, a reader, the worker threads and the training backend.
  const sumo = (line: string) => run(join(folder, 'node_modules', '.bin', 'sumo'), ...line.split(' '))
  expect(await sumo('summarize article.txt')).toBe(expected)
  expect(await sumo('summarize article.txt --method tree-knapsack --words 60')).toContain('ferry')
  expect((await sumo('batch corpus.jsonl --jobs 2')).trim().split('\n')).toHaveLength(40)
  await sumo('train corpus.jsonl --max-steps 1 -o model')
  expect((await sumo('summarize article.txt --model model')).trim().split('\n')).toHaveLength(3)
})
