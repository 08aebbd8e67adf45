import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { expectFailure, folderWith, outputOf, start, sumo, until } from './support'

const parquet = readFileSync(
  new URL('../../../packages/datasets/test/fixtures/corpus/snappy.parquet', import.meta.url),
)

/** A hub on this machine, and the command line that fetches from it into a new cache. */
async function hub(answer: (response: ServerResponse, request: number) => void) {
  let requests = 0
  const server = createServer((_, response) => answer(response, ++requests)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const cache = folderWith()
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    cache,
    line: ['fetch', 'cnn-dailymail', '--split', 'test', '--endpoint', endpoint, '--cache-dir', cache],
    cached: () => readdirSync(cache, { recursive: true }).filter((name) => name.includes('.parquet')),
  }
}

it('reaches a table in two commands, past a failure of the server', async () => {
  const { cache, line } = await hub((response, request) =>
    request === 1 ? response.writeHead(503).end() : response.end(parquet),
  )
  expect(await sumo(line)).toMatchObject({
    code: 0,
    stdout: `${join(cache, 'cnn-dailymail')}\n`,
    stderr: expect.stringMatching(/503.*trying again/),
  })
  const table = await outputOf([
    'evaluate',
    'cnn-dailymail',
    '--split',
    'test',
    '--method',
    'lead',
    '--cache-dir',
    cache,
  ])
  expect(table).toMatch(/ lead +\d+ +\d+\.\d\d \[/)
})

it('refuses an error page, and caches nothing', async () => {
  const { line, cached } = await hub((response) => response.end('<!doctype html><title>Sign in</title>'))
  await expectFailure(line, 1, /127\.0\.0\.1.*test-00000-of-00001\.parquet: /)
  expect(cached()).toEqual([])
})

it.skipIf(process.platform === 'win32')('leaves no part of a download after Ctrl-C', async () => {
  const { line, cached } = await hub((response) => response.write(parquet.subarray(0, 100)))
  const { child, ended } = start(line)
  await until(() => cached().length > 0)
  child.kill('SIGINT')
  expect(await ended).toMatchObject({ signal: 'SIGINT', stderr: '' })
  expect(cached()).toEqual([])
})
