import { join } from 'node:path'
import { launchChromium } from '@sumo/internal/testing/chromium'
import { summarize } from '@sumo/sumo'
import { expect, onTestFinished, test } from 'vitest'
import { bundle } from './bundle'
import { article } from './support'

test('a page that is bundled with no settings summarizes in a Web Worker', async () => {
  const folder = await bundle({
    'index.html': `<script type="module">
      import { createWorkerSummarizer } from '@sumo/sumo/worker'
      window.summarizer = createWorkerSummarizer()
    </script>`,
  })
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  // Requests are answered from disk, so nothing listens and nothing leaves the browser.
  await page
    .context()
    .route('**/*', (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }))
  await page.goto('http://worker.test/index.html')
  const { summary } = await page.evaluate((text) => window.summarizer.summarize(text), article)
  expect(summary).toBe((await summarize(article)).summary)
  expect(page.workers()).toHaveLength(1)
})
