// What `npm start` and `npm test` share. It runs before anything is installed, so it imports only Node.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))
const modules = join(root, 'node_modules')
const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH'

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

export function install() {
  const stamp = join(modules, '.installed-lockfile')
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  const launcher = process.env.npm_execpath
  if (!launcher) {
    console.error('Run this through npm: `npm start` or `npm test`.')
    process.exit(2)
  }
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  const fetchPnpm = ['exec', '--yes', '--package', packageManager, '--', 'pnpm']
  const underPnpm = process.env.npm_config_user_agent?.startsWith('pnpm')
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
