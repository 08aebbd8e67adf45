import { spawn } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { scratchFolder } from '@sumo/internal/testing/articles'
import { expect, onTestFinished } from 'vitest'

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url))
export const ARTICLE = fileURLToPath(new URL('../../../examples/article.txt', import.meta.url))

// Extra certificates take Node a tenth of a second to load, and no test speaks TLS.
const UNSET = ['NO_COLOR', 'FORCE_COLOR', 'SUMO_DEBUG', 'NODE_EXTRA_CA_CERTS']

interface Options {
  cwd?: string
  env?: Record<string, string>
  input?: string
}

/** Starts the built command, with its standard input left open. */
export function start(parameters: string[], { cwd, env }: Options = {}) {
  const child = spawn(process.execPath, [MAIN, ...parameters], {
    cwd,
    env: { ...process.env, ...Object.fromEntries(UNSET.map((name) => [name, undefined])), ...env },
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const seen = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (seen.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text))
  // A command that fails early does not read its input.
  child.stdin.on('error', () => undefined)
  const ended = new Promise<typeof seen & { code: number | null; signal: string | null }>((resolve) =>
    child.on('close', (code, signal) => resolve({ ...seen, code, signal })),
  )
  return { child, seen, ended }
}

export function sumo(parameters: string[], options: Options = {}) {
  const { child, ended } = start(parameters, options)
  child.stdin.end(options.input)
  return ended
}

/** Standard output of a run that must succeed. */
export async function outputOf(parameters: string[], options?: Options) {
  const { code, stdout, stderr } = await sumo(parameters, options)
  expect(code, stderr).toBe(0)
  return stdout
}

/** A failure is one line on standard error, with nothing on standard output. */
export async function expectFailure(
  parameters: string[],
  code: 1 | 2,
  cause: string | RegExp,
  options?: Options,
) {
  const result = await sumo(parameters, options)
  expect(result.stderr).toMatch(/^error: .*\n$/)
  expect(result.stderr).toMatch(cause)
  expect(result).toMatchObject({ code, stdout: '' })
}

/** A working folder that holds these files. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = scratchFolder(onTestFinished)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export const parseLines = (text: string) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))

export const until = (isSo: () => boolean) => expect.poll(isSo, { timeout: 100_000, interval: 10 }).toBe(true)
