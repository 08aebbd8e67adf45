import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { parseDocument } from '@sumo/documents'
import { launchChromium } from '@sumo/internal/testing/chromium'
import { build, type Rollup } from 'vite'
import { expect, it, onTestFinished } from 'vitest'

const built = (name: string) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url))
const FILES = [
  ...['captions.vtt', 'reply.eml', 'run-in-headings.md', 'wiki-math.html', 'omml.docx', 'cmap.pdf'].map(
    (name) => `reports/${name}`,
  ),
  // Its hyphens need the word list.
  'article/libreoffice.pdf',
].map((name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url)))

it('reads every format from the CommonJS build', async () => {
  const common = createRequire(import.meta.url)(built('index.cjs'))
  for (const bytes of FILES) expect(await common.parseDocument(bytes)).toEqual(await parseDocument(bytes))
})

it("reads every format in Chromium, bundled by Vite, and loads a format's code only when it comes up", async () => {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      reportCompressedSize: false,
      rollupOptions: {
        input: built('index.js'),
        treeshake: false,
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'index.js' },
      },
    },
  })) as Rollup.RollupOutput
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const loaded: string[] = []
  const strays: string[] = []
  // Requests are answered from the bundle, so nothing listens and nothing leaves the browser.
  await page.route('**/*', (route) => {
    const url = route.request().url()
    const file = output.find(({ fileName }) => url === `http://documents.test/${fileName}`)
    if (file?.type === 'chunk') loaded.push(file.code)
    else strays.push(url)
    return route.fulfill(
      file?.type === 'chunk'
        ? { contentType: 'text/javascript', body: file.code }
        : { contentType: 'text/html', body: '' },
    )
  })
  await page.goto('http://documents.test/')
  const read = (bytes: Buffer) =>
    page.evaluate(
      `import('/index.js').then(({ parseDocument }) => parseDocument(new Uint8Array([${bytes.join()}])))`,
    )

  await read(Buffer.from('The bridge is shut.'))
  expect(loaded.join('').length).toBeLessThan(100_000)
  for (const bytes of FILES) expect(await read(bytes)).toEqual(await parseDocument(bytes))
  expect(strays.filter((url) => !url.endsWith('favicon.ico'))).toEqual(['http://documents.test/'])
})
