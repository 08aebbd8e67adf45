import { stripVTControlCharacters } from 'node:util'
import { lead } from '@sumo/selection'
import { escapeTerminal, renderTree } from '@sumo/tree-view'
import { expect, test } from 'vitest'
import { bridge, chain, discourse, hostile, joint, summaryOf } from './summaries'

test('draws each unit under its head, with its score', () => {
  expect(renderTree(bridge).split('\n')).toEqual([
    '1.00 ○ 1 Bridge to close',
    '',
    '0.50 ● 2 The old bridge will shut in May.',
    '0.33 ├─○ 3 It is cracked.',
    '0.25 │ └─○ 4 The cracks are deep.',
    '0.20 └─○ 5 Work takes two years.',
    '',
    '0.17 ○ 6 close(bridge)',
    '',
    '0.14 ● 7 Buses will go round.',
    '0.13 └─○ 8 Fares stay.',
  ])
})

test('names relations, and lists a summary without a tree', () => {
  expect(renderTree(discourse)).toContain('│ └─○ 4 [causal-cause] because it cracked.')
  expect(renderTree(lead('One. Two.', { sentences: 1 }))).toBe('1.00 ● 1 One.\n0.50 ○ 2 Two.')
  expect(renderTree(lead(''))).toBe('')
})

test('says where each unit came from, and who said it', () => {
  expect(renderTree(joint, { names: ['report.pdf', 'call\x1b.vtt'] }).split('\n')).toEqual([
    '0.00 ○ 1 [report.pdf · p. 1] Costs',
    '0.50 ● 2 Repairs cost £2m.',
    '         report.pdf · p. 1 · Costs · source 40–57',
    '0.00 ○ 3 [report.pdf · p. 2] Dates',
    '0.90 ○ 4 [report.pdf · p. 2] Work starts in May.',
    '0.80 ○ 5 [call␛.vtt · 1:05] Ana: So it starts in May.',
    '0.40 ● 6 Bo: It will be late.',
    '         call␛.vtt · 1:02:05',
  ])
  expect(renderTree(joint)).toContain('Document 2 · 1:02:05')
})

test('wraps selected units, shortens the rest, and gives wide characters two columns', () => {
  const summary = summaryOf(['The council has voted to close the old bridge.', '桥'.repeat(30)], [-1, 0], [0])
  expect(renderTree(summary, { width: 40 }).split('\n')).toEqual([
    '1.00 ● 1 The council has voted to close',
    '     │   the old bridge.',
    `0.50 └─○ 2 ${'桥'.repeat(14)}…`,
  ])
  expect(renderTree(summary, { width: Infinity })).toContain('桥'.repeat(30))
})

test('colour changes nothing else', () => {
  const coloured = renderTree(discourse, { color: true })
  expect(coloured).toContain('\x1b[')
  expect(stripVTControlCharacters(coloured)).toBe(renderTree(discourse))
})

test('control characters become visible', () => {
  expect(escapeTerminal('a\x1b[2J\r\x07\x9b\u202eb\r\n\tשלום')).toBe('a␛[2J␍␇<U+009B><U+202E>b\n\tשלום')
  expect(renderTree(hostile).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
})

test('a chain of 20,000 stays within the width, and deep units name their heads', () => {
  const lines = renderTree(chain(20_000), { width: 80 }).split('\n')
  expect(lines).toHaveLength(20_000)
  expect(lines.filter((line) => line.length > 80)).toEqual([])
  expect(lines.at(-1)).toContain('20000←19999 Sentence 19999 follows.')
})

test.each([
  [{}, 'renderTree: expected a Summary'],
  [summaryOf(['a', 'b'], [1, 0], [0]), 'renderTree: the tree has a cycle at or above unit 0'],
  [summaryOf(['a', 'b'], [-1, 2], [0]), 'renderTree: the tree gives unit 1 the head 2'],
  [{ ...bridge, steps: [{ heads: [-1] }] }, 'renderTree: step 1 has 1 heads for 8 units'],
  [{ ...bridge, text: 'short' }, 'renderTree: unit 0 spans 0 to 15, not within 0 to 5'],
])('refuses a damaged summary (%#)', (summary, message) => {
  expect(() => renderTree(summary as never)).toThrow(message)
})
