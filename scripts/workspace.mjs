// What the scripts share. It runs before anything is installed, so it imports only Node.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))
const modules = join(root, 'node_modules')
const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH'

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/** Every library and app, each with its folder, the folder's own name and its package.json. */
export function workspacePackages() {
  return ['packages', 'apps']
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(root, parent, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ folder, name: basename(folder), manifest: readManifest(folder) }))
}

export const publishedPackages = () => workspacePackages().filter(({ manifest }) => !manifest.private)

/** Runs a Node script, and ends this process with its status if it fails. */
export function run(script, args, options) {
  const env = {
    ...process.env,
    // turbo finds the workspace's own pnpm here.
    [pathName]: join(modules, '.bin') + delimiter + process.env[pathName],
    TURBO_TELEMETRY_DISABLED: '1',
  }
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: root,
    stdio: 'inherit',
    env,
    ...options,
  })
  if (status !== 0) process.exit(status ?? 1)
}

// Standard input and output belong to the user's command, so set-up talks on standard error alone.
const ASIDE = { stdio: ['ignore', 2, 2] }

const launcher = process.env.npm_execpath
export const underPnpm = basename(launcher ?? '').startsWith('pnpm')

/** Runs the workspace's own pnpm, which `install` brings. */
export function pnpm(args, options) {
  run(join(modules, 'pnpm', 'bin', 'pnpm.cjs'), args, { ...ASIDE, ...options })
}

export function install() {
  const stamp = join(modules, '.installed-lockfile')
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  if (!launcher) {
    console.error('Run this through npm: `npm start` or `npm test`.')
    process.exit(2)
  }
  const fetchPnpm = ['exec', '--yes', '--package', readManifest(root).packageManager, '--', 'pnpm']
  const args = ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false']
  run(launcher, underPnpm ? args : [...fetchPnpm, ...args], ASIDE)
  writeFileSync(stamp, wanted)
}

export function build(task, ...flags) {
  const turbo = join(modules, 'turbo', 'bin', 'turbo')
  run(turbo, ['run', task, '--ui', 'stream', '--output-logs', 'errors-only', ...flags], ASIDE)
}

export function vitest(project, options) {
  run(join(modules, 'vitest', 'vitest.mjs'), ['run', '--project', project, ...process.argv.slice(2)], options)
}
