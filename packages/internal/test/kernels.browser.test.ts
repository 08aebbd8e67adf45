import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { launchChromium } from '@sumo/internal/testing/chromium'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'

let browser: Browser
beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser?.close())

const KERNELS = [
  {
    name: 'matrix-tree',
    call: '[...kernel.marginals({ arcs: [[0, 800], [800, 0]], roots: [0, 0] }).roots, kernel.getEngine()]',
    expected: [expect.closeTo(0.5, 9), expect.closeTo(0.5, 9), 'wasm'],
  },
  {
    name: 'mst-decoder',
    call: '[...kernel.decode({ arcs: [[0, 1], [2, 0]], roots: [10, 10] }, { singleRoot: true }).heads]',
    expected: [1, -1],
  },
  {
    name: 'tree-knapsack',
    call: 'kernel.solveTreeKnapsack({ heads: [-1, 0, 0], values: [1, 2, 3], weights: [1, 2, 3], capacity: 4 })',
    expected: { selected: [0, 2], value: 4, weight: 4 },
  },
]

/** Loads a package's built main entry in a page, as it is, and evaluates `call` with it. */
async function runInPage(name: string, call: string) {
  const page = await browser.newPage()
  const files: string[] = []
  // Requests are answered from disk, so nothing listens and nothing leaves the browser.
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url())
    if (!pathname.endsWith('.js')) return route.fulfill({ contentType: 'text/html', body: '' })
    const path = fileURLToPath(new URL(`../../${name}/dist${pathname}`, import.meta.url))
    files.push(path)
    return route.fulfill({ contentType: 'text/javascript', body: readFileSync(path) })
  })
  await page.goto('http://kernels.test/')
  const result = await page.evaluate(`import('/index.js').then((kernel) => ${call})`)
  await page.close()
  return { result, files }
}

describe.each(KERNELS)('the built @sumo/$name', ({ name, call, expected }) => {
  it('runs in Chromium', async () => {
    expect((await runInPage(name, call)).result).toEqual(expected)
  })

  it('is under 30 kB gzipped, with all that it loads', async () => {
    const { files } = await runInPage(name, call)
    const bytes = files.reduce((total, path) => total + gzipSync(readFileSync(path), { level: 9 }).length, 0)
    expect(files).not.toHaveLength(0)
    expect(bytes).toBeLessThan(30_000)
  })
})
