// Retakes the picture in the README: the example article, as `--format html` shows it.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { launchChromium } from '@sumo/internal/testing/chromium'
import { summarize } from '@sumo/sumo'
import { renderHtml } from '@sumo/tree-view'

const workspace = new URL('../../../', import.meta.url)
const path = fileURLToPath(new URL('docs/images/summary.png', workspace))
const summary = await summarize(readFileSync(new URL('examples/article.txt', workspace), 'utf8'), {
  steps: true,
})

const browser = await launchChromium()
try {
  const page = await browser.newPage({ viewport: { width: 1120, height: 660 }, colorScheme: 'light' })
  await page.setContent(renderHtml(summary, { method: 'sumo' }))
  // The button shows a frame after the tree is laid out, and only if the tree is cut off.
  await page.waitForTimeout(500)
  const fit = page.getByRole('button', { name: 'Fit' })
  if (await fit.isVisible()) await fit.click()
  await page.screenshot({ path })
  console.log(`Wrote ${path}`)
} finally {
  await browser.close()
}
