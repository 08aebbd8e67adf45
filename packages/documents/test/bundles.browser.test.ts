import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseDocument } from '@sumo/documents'
import { scratchFolder } from '@sumo/internal/testing/articles'
import { launchChromium } from '@sumo/internal/testing/chromium'
import { build } from 'tsup'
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

it("reads every format in Chromium, and loads a format's code only when it comes up", async () => {
  const outDir = scratchFolder(onTestFinished)
  await build({
    config: false,
    entry: [built('index.js')],
    outDir,
    format: 'esm',
    platform: 'browser',
    noExternal: [/./],
    outExtension: () => ({ js: '.js' }),
    silent: true,
  })
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const loaded: string[] = []
  const strays: string[] = []
  // Requests are answered from the bundle, so nothing listens and nothing leaves the browser.
  await page.route('**/*', (route) => {
    const url = route.request().url()
    const file = readdirSync(outDir).find((name) => url === `http://documents.test/${name}`)
    const body = file === undefined ? '' : readFileSync(join(outDir, file), 'utf8')
    if (file === undefined) strays.push(url)
    loaded.push(body)
    return route.fulfill({ contentType: file === undefined ? 'text/html' : 'text/javascript', body })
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
