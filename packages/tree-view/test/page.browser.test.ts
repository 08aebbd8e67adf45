import { launchChromium } from '@sumo/internal/testing/chromium'
import { lead } from '@sumo/selection'
import { renderHtml } from '@sumo/tree-view'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { bridge, chain, discourse, hostile, joint, summaryOf } from './summaries'

let browser
let page
let problems

beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser.close())
afterEach(async () => {
  await page.close()
  expect(problems).toEqual([])
})

async function open(summary, options = {}, htmlOptions = {}) {
  problems = []
  page = await browser.newPage({ reducedMotion: 'reduce', ...options })
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => problems.push(message.text()))
  page.on('request', (request) => problems.push(`requested ${request.url()}`))
  await page.setContent(renderHtml(summary, htmlOptions))
}
const texts = (selector) => page.locator(selector).allTextContents()
const style = (selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], property)
const node = (index) => page.locator(`.node[data-unit="${index}"] circle`)

test('shows the summary, the laid-out document, the tree and warnings, even without scripts', async () => {
  await open(bridge, { javaScriptEnabled: false })
  expect(await texts('.line .words')).toEqual(bridge.summary.split('\n'))
  expect(await texts('.document :is(h3, pre, [data-marker="2."])')).toEqual([
    'Bridge to close',
    'close(bridge)',
    'Fares stay.',
  ])
  expect(await texts('.node')).toEqual(['2', '3', '4', '5', '7', '8'])
  expect(await texts('.node.selected')).toEqual(['2', '7'])
  expect(await texts('.warning')).toEqual(['Mind the gap.'])
})

test('shades a higher score more strongly', async () => {
  await open(bridge)
  expect(await style('.unit[data-unit="2"]', 'backgroundColor')).not.toBe(
    await style('.unit[data-unit="7"]', 'backgroundColor'),
  )
})

test('a click on a summary sentence shows what it covers, and another clears it', async () => {
  await open(bridge)
  const line = page.getByRole('button', { name: /old bridge.*covers 3 sentences/ })
  await line.click()
  const covered = ['It is cracked.', 'The cracks are deep.', 'Work takes two years.']
  expect(await texts('.unit.covered')).toEqual(covered)
  expect(await texts('.detail .words')).toEqual(covered)
  expect(await texts('.node.covered')).toEqual(['3', '4', '5'])
  await line.click()
  expect(await texts('.covered')).toEqual([])
})

test('a step redraws the tree, and changes what a sentence covers', async () => {
  await open(bridge)
  await node(1).click()
  const drop = async () => (await node(6).boundingBox()).y - (await node(1).boundingBox()).y
  expect(await drop()).toBeCloseTo(0, 0)
  await page.getByRole('button', { name: 'Step 1' }).click()
  expect(await drop()).toBeGreaterThan(100)
  expect(await texts('.node.covered')).toEqual(['3', '4', '5', '7', '8'])
  await page.getByRole('button', { name: 'Final' }).click()
  expect(await drop()).toBeCloseTo(0, 0)
})

test('works by keyboard alone', async () => {
  await open(bridge)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
    return texts('.unit.chosen')
  }
  expect(await press('Tab', 'Tab', 'Enter')).toEqual(['The old bridge will shut in May.'])
  expect(await press(...Array(7).fill('Tab'), 'ArrowDown', 'ArrowDown')).toEqual(['The cracks are deep.'])
  expect(await press('ArrowRight')).toEqual(['Work takes two years.'])
  expect(await press('ArrowUp')).toEqual(['The old bridge will shut in May.'])
  expect(await press('Tab', 'Tab', 'Enter')).toEqual(['It is cracked.'])
  expect(await press('Escape')).toEqual([])
  expect(await press('ArrowDown')).toEqual(['The old bridge will shut in May.'])
})

test('shows a discourse tree with its relations, and a line with all its clauses', async () => {
  await open(discourse)
  expect(await texts('.node[data-unit="3"] .relation')).toEqual(['causal', 'cause'])
  await page.getByRole('button', { name: /The bridge will shut\..*covers 3 clauses/ }).click()
  expect(await texts('.unit.chosen')).toEqual(['The bridge,', 'will shut'])
  await node(3).click()
  expect(await texts('.detail .label')).toEqual(['Depends on (causal-cause)'])
})

test('shows scores for a method with no tree, and keeps several summaries apart', async () => {
  await open([lead('One. Two.', { sentences: 1 }), bridge, lead('')])
  expect(await texts('.panel h2')).toEqual(['Scores', 'Tree', 'Scores'])
  await page.locator('.unit', { hasText: 'Two.' }).first().click()
  expect(await texts('.facts span')).toEqual(['Sentence 2 · score 0.50 · rank 2 of 2'])
})

test('says where each unit came from', async () => {
  await open(joint, {}, { names: ['report.pdf', 'call.vtt'] })
  expect(await texts('.line .words')).toEqual(['Repairs cost £2m.', 'Bo: It will be late.'])
  expect(await texts('.line .place')).toEqual(['report.pdf · p. 1 · Costs', 'call.vtt · 1:02:05'])
  expect(await texts('.document :is(.file, .mark, .speaker)')).toEqual([
    'report.pdf',
    'p. 1',
    'p. 2',
    'call.vtt',
    'Ana:',
    '1:05',
    'Bo:',
    '1:02:05',
  ])
  await page.locator('.line').first().click()
  expect(await texts('.origin')).toEqual(['report.pdf · p. 1 · Costs · source 40–57'])
  expect(await texts('.detail :is(.label, .words)')).toEqual(['Needed to understand', 'It will be late.'])
})

test('says why a unit was left out', async () => {
  await open(joint)
  expect(await texts('.passed-over .badge')).toEqual(['4', '5'])
  await page.getByRole('button', { name: 'Why sentence 5' }).click()
  expect(await texts('.reason')).toEqual(['Left out. It repeats what the summary already says.'])
  await page.getByRole('button', { name: 'Why sentence 4' }).click()
  expect(await texts('.reason')).toEqual([expect.stringContaining('chosen as a whole')])
  await page.locator('.unit', { hasText: 'Dates' }).click()
  expect(await texts('.reason')).toEqual([expect.stringContaining('Headings')])
})

test('a drag over the summary selects its sentences alone, and chooses nothing', async () => {
  await open(bridge)
  const [first, last] = [
    await page.locator('.words').first().boundingBox(),
    await page.locator('.covers').last().boundingBox(),
  ]
  await page.mouse.move(first.x + 1, first.y + 10)
  await page.mouse.down()
  await page.mouse.move(last.x + last.width + 20, last.y + 8, { steps: 4 })
  await page.mouse.up()
  const selected = await page.evaluate(() => getSelection()!.toString())
  expect(selected.trim().split(/\n+/)).toEqual(bridge.summary.split('\n'))
  expect(await texts('.chosen')).toEqual([])
})

test('without a clipboard, Copy selects the summary', async () => {
  await open(joint)
  await page.getByRole('button', { name: 'Copy' }).click()
  expect((await page.evaluate(() => getSelection()!.toString())).trim().split(/\n+/)).toEqual(
    joint.summary.split('\n'),
  )
})

test('several summaries get an index, and one detail at a time', async () => {
  await open([bridge, discourse], { viewport: { width: 320, height: 568 } }, { names: ['a.txt', 'b.txt'] })
  await page.locator('.line').first().click()
  await page.getByRole('link', { name: 'b.txt' }).click()
  expect((await page.getByRole('heading', { name: 'b.txt' }).boundingBox()).y).toBeCloseTo(0, -1)
  await page.locator('.line').last().click()
  expect(await texts('.facts strong')).toEqual(['Clause 5'])
})

test('a script in a document stays text', async () => {
  await open(hostile)
  await page.locator('.line').click()
  expect(await page.title()).toBe('Summary')
  expect(await texts('.line .words')).toEqual([hostile.units[0].text])
  expect(await texts('.detail .words')).toEqual([
    expect.stringMatching(/^<img src=x .* ␛\[2J<U\+009B>1m &amp;$/),
  ])
})

test('follows the dark scheme', async () => {
  await open(bridge)
  const red = async (property) => Number(/\d+/.exec(await style('.source', property))![0])
  expect(await red('backgroundColor')).toBeGreaterThan((await red('color')) + 150)
  await page.emulateMedia({ colorScheme: 'dark' })
  expect(await red('color')).toBeGreaterThan((await red('backgroundColor')) + 150)
})

test('fits a phone, with a wide tree, a long word and right-to-left text', async () => {
  const sentences = ['הגשר ייסגר במאי.', 'x'.repeat(300), ...Array(60).fill('More.')]
  const heads = sentences.map((_, index) => (index > 0 ? 0 : -1))
  await open(summaryOf(sentences, heads, [0, 1]), {
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  })
  await page.locator('.line').first().tap()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  expect([await style('.line', 'direction'), await style('.document p', 'direction')]).toEqual(['rtl', 'rtl'])
  const detail = await page.locator('.detail').boundingBox()
  expect(detail.y + detail.height).toBeCloseTo(640, 0)
})

test('offers to fit a tree that is wider than its panel', async () => {
  const heads = Array.from({ length: 80 }, (_, index) => (index > 0 ? 0 : -1))
  await open(summaryOf(Array(80).fill('More.'), heads, [0]))
  const overflow = () => page.locator('.canvas').evaluate((canvas) => canvas.scrollWidth - canvas.clientWidth)
  expect(await overflow()).toBeGreaterThan(500)
  await page.getByRole('button', { name: 'Fit' }).click()
  expect(await overflow()).toBe(0)
})

test('folds a large tree, and opens it down to whatever is chosen', async () => {
  const heads = Array.from({ length: 400 }, (_, index) => Math.ceil(index / 3) - 1)
  await open(summaryOf(Array(400).fill('More.'), heads, [0]))
  const census = async () => {
    const labels = await texts('.node:visible .more')
    return { shown: labels.length, folded: labels.reduce((sum, label) => sum + Number(label), 0) }
  }
  expect(await census()).toEqual({ shown: 30, folded: 370 })
  await node(20).click()
  expect(await census()).toEqual({ shown: 33, folded: 367 })
  await page.locator('.unit[data-unit="399"]').click()
  expect(await node(399).isVisible()).toBe(true)
  await page.keyboard.press('Escape')
  expect(await census()).toEqual({ shown: 30, folded: 370 })
})

test('handles a chain of 5,000 sentences', async () => {
  await open(chain(5000))
  await page.locator('.line').click()
  expect(await page.locator('.unit.covered').count()).toBe(4999)
  expect(await texts('.detail .label')).toEqual([
    'Covers 4,999 sentences',
    'and 4,899 others, marked in the document',
  ])
})
