import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { launchChromium } from '@sumo/internal/testing/chromium'
import { summarize } from '@sumo/sumo'
import { build, preview } from 'vite'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'

const article = readFileSync(new URL('../../../examples/article.txt', import.meta.url), 'utf8')
const outDir = mkdtempSync(join(tmpdir(), 'sumo-playground-'))
let browser, server, address, page, requests, errors

// Vite takes the packages from their builds, as in a user's project, so run `pnpm build` first.
beforeAll(async () => {
  const config = {
    root: fileURLToPath(new URL('..', import.meta.url)),
    logLevel: 'error' as const,
    build: { outDir },
  }
  await build(config)
  server = await preview({ ...config, base: '/in/a/folder/', preview: { host: '127.0.0.1', port: 0 } })
  address = server.resolvedUrls.local[0]
  browser = await launchChromium()
})
afterAll(async () => {
  await browser?.close()
  await server?.close()
  rmSync(outDir, { recursive: true })
})

beforeEach(async () => {
  requests = []
  errors = []
  page = await browser.newPage()
  page.context().on('request', (request) => requests.push(request.url()))
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => errors.push(message.text()))
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage
    globalThis.jobs = []
    Worker.prototype.postMessage = function (job) {
      globalThis.jobs.push(job)
      post.call(this, job)
    }
  })
  await page.goto(address)
})
afterEach(() => page.close())

async function shown() {
  await page.locator('#view[aria-busy="false"]').waitFor({ state: 'attached' })
  return (await page.locator('.line .words').allTextContents()).join('\n')
}
const expected = async (text, options = {}) => (await summarize(text, options)).summary

test('summarizes the example in a worker, as Node does, with the interactive view', async () => {
  expect(await shown()).toBe(await expected(article))
  expect(page.workers()).toHaveLength(1)
  await page.locator('.line', { hasText: 'covers' }).first().click()
  expect(await page.locator('.unit.covered').count()).toBeGreaterThan(0)
  expect(await page.getByRole('button', { name: 'Step 1' }).count()).toBe(1)
  expect(errors).toEqual([])
})

test('the controls cut the document to any length, and it is scored only once', async () => {
  const slider = page.getByRole('slider')
  await slider.focus()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('ArrowRight')
  expect(await shown()).toBe(await expected(article, { sentences: 5 }))
  await page.getByRole('combobox').selectOption('words')
  await slider.fill('40')
  expect(await shown()).toBe(await expected(article, { words: 40 }))
  await page.getByRole('combobox').selectOption('percent')
  await slider.fill('50')
  await page.getByRole('checkbox').check()
  expect(await shown()).toBe(await expected(article, { ratio: 0.5, coherent: true }))
  expect(await page.evaluate(() => globalThis.jobs.filter((job) => 'text' in job).length)).toBe(1)
})

test('loads only its own files, and asks for nothing once text is pasted', async () => {
  await shown()
  expect(requests.filter((url) => !url.startsWith(address))).toEqual([])
  requests.length = 0
  const text = 'Der Rat hat <script>alert(1)</script> beschlossen. Die Brücke ist alt.'
  await page.getByRole('textbox').fill(text)
  expect(await shown()).toBe(await expected(text))
  expect(await page.locator('.warning').textContent()).toContain('English')
  expect([requests, errors]).toEqual([[], []])
})

test('clearing asks for text, and the example comes back', async () => {
  await page.getByRole('button', { name: 'Clear' }).click()
  await shown()
  expect(await page.getByRole('status').textContent()).toBe('Paste some text to see its summary.')
  expect(await page.locator('#view').isVisible()).toBe(false)
  await page.getByRole('button', { name: 'Example' }).click()
  expect(await shown()).toBe(await expected(article))
})

test('says so when the worker cannot load', async () => {
  await shown()
  await page.context().route('**/worker-*.js', (route) => route.abort())
  await page.reload()
  await shown()
  expect(await page.getByRole('status').textContent()).toContain('could not be started')
})

test('saves the view as a page, and fits a phone', async () => {
  await page.setViewportSize({ width: 360, height: 640 })
  const summary = await shown()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save' }).click(),
  ])
  const saved = await browser.newPage()
  await saved.setContent(readFileSync(await download.path(), 'utf8'))
  expect((await saved.locator('.line .words').allTextContents()).join('\n')).toBe(summary)
  await saved.close()
})
