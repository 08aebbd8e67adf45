import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { buildSummary } from '@sumo/selection'
import { renderHtml } from '@sumo/tree-view'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bridge, chain, discourse, hostile, joint, summaryOf } from './summaries'

test('the embedded script and styles are those of the source', () => {
  const script = fileURLToPath(new URL('../scripts/embed-assets.mjs', import.meta.url))
  expect(() => execFileSync(process.execPath, [script, '--check'])).not.toThrow()
})

test('markup and escape codes in a document, a warning, a title or a name stay text', () => {
  const page = renderHtml([hostile, bridge], { title: '</title><u>', names: ['<u>', 'b'] })
  expect(page.match(/<script/g)).toHaveLength(1)
  expect(page).not.toMatch(/<(?:img|u|b)\b/)
  expect(page.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
})

test('so do a method, a speaker, a section and the name of a unit’s document', () => {
  const units = joint.units.map((unit, index) => ({ ...unit, section: `<u>${index}`, speaker: '<u>' }))
  const blocks = joint.blocks!.map((block) => ({ ...block, speaker: '<u>' }))
  expect(renderHtml({ ...joint, units, blocks }, { method: '<u>', names: ['<u>', '<u>'] })).not.toContain(
    '<u>',
  )
})

test('names the method, and says what its score is', () => {
  expect(renderHtml(bridge, { method: 'sumo' })).toMatch(/SUMO · 2 of 8.*probability that it is a root/s)
  expect(renderHtml(bridge, { method: 'lead' })).toMatch(/LEAD · 2 of 8.*one over its position/s)
  expect(renderHtml(bridge, { method: 'mine.js' })).toMatch(/mine\.js · 2 of 8.*how much the method wants/s)
})

test('shows only the steps that differ, and explains steps only then', () => {
  const [first, final] = [bridge.steps![0], { heads: bridge.units.map(({ head }) => head) }]
  const shown = (...steps) => renderHtml({ ...bridge, steps }).match(/(?<=>)(?:Step(?: \d)?|Final)(?=<)/g)
  expect(shown(final, first, first, final)).toEqual(['Step 2', 'Final', 'Step'])
  expect(shown(final, final)).toBeNull()
})

test('shows text that belongs to no unit or to no block', () => {
  const page = renderHtml({
    ...bridge,
    blocks: bridge.blocks!.slice(0, 1),
    units: [],
    steps: [],
    summary: '',
  })
  for (const text of ['Bridge to close', 'It is cracked.', 'Fares stay.']) expect(page).toContain(text)
})

test('calls clauses clauses, though no line of the summary joins two', () => {
  const units = discourse.units.map(({ text, start, end }) => ({ text, start, end, score: 1 }))
  expect(renderHtml(buildSummary({ text: discourse.text }, units, [4]))).toContain('1 of 5 clauses')
  expect(renderHtml(chain(5))).toContain('1 of 5 sentences')
})

test('a page grows in proportion to a chain', () => {
  expect(renderHtml(chain(20_000)).length / renderHtml(chain(2000)).length).toBeLessThan(11)
})

test('in any forest, nodes lie inside the drawing, below their heads and clear of each other', () => {
  const property = fc.property(fc.array(fc.nat(), { minLength: 2, maxLength: 40, size: 'max' }), (picks) => {
    const heads = picks.map((pick, index) => (index === 1 ? 0 : (pick % (index + 1)) - 1))
    const page = renderHtml(
      summaryOf(
        picks.map(() => 'Word.'),
        heads,
        [...heads.keys()],
      ),
    )
    const [width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(page)!.slice(1).map(Number)
    const nodes = [...page.matchAll(/translate\(([\d.]+)px,([\d.]+)px\)/g)].map(([, x, y]) => [
      Number(x),
      Number(y),
    ])
    const radius = Number(/<circle r="(\d+)"/.exec(page)![1])
    expect(nodes).toHaveLength(heads.length)
    return nodes.every(
      ([x, y], index) =>
        Math.min(x, y, width - x, height - y) >= radius &&
        (heads[index] < 0 || y > nodes[heads[index]][1]) &&
        nodes.slice(0, index).every(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY) > 2 * radius),
    )
  })
  fc.assert(property, { seed: 4, numRuns: 300 })
})
