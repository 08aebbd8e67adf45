import { createRequire } from 'node:module'
import { posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseDiscourse, summarizeByDiscourse } from '@sumo/discourse-parser'
import { launchChromium } from '@sumo/internal/testing/chromium'
import { build, type Rollup } from 'vite'
import { expect, it, onTestFinished } from 'vitest'
import { ARTICLE } from './support'

const built = (name: string) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url))

it('gives the same summary from the CommonJS build, with one copy of the model', async () => {
  const [main, node] = ['index.cjs', 'node.cjs'].map((name) => createRequire(import.meta.url)(built(name)))
  for (const method of ['tree-knapsack', 'coverage'] as const) {
    const options = { method, words: 60 }
    expect(await main.summarizeByDiscourse(ARTICLE, options)).toEqual(
      await summarizeByDiscourse(ARTICLE, options),
    )
  }
  expect((await node.loadDiscourseModel('gum')) === (await main.loadBundledModel())).toBe(true)
})

it('gives the same parse in Chromium, bundled by Vite', async () => {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      reportCompressedSize: false,
      assetsInlineLimit: 0,
      rollupOptions: {
        input: built('index.js'),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'index.js' },
      },
    },
  })) as Rollup.RollupOutput
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  // Requests are answered from the bundle, so nothing listens and nothing leaves the browser.
  await page.route('**/*', (route) => {
    const file = output.find(
      ({ fileName }) => posix.join('/', fileName) === new URL(route.request().url()).pathname,
    )
    return route.fulfill(
      file?.type === 'chunk'
        ? { contentType: 'text/javascript', body: file.code }
        : { contentType: 'text/html', body: '' },
    )
  })
  await page.goto('http://discourse.test/')
  const call = `import('/index.js').then(({ parseDiscourse }) => parseDiscourse(${JSON.stringify(ARTICLE)}))`
  expect(await page.evaluate(call)).toEqual(await parseDiscourse(ARTICLE))
})
