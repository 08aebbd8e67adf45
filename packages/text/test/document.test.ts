import { inferBlocks, isProse, sentencesOf, toDocument, withBlocks } from '@sumo/text'
import { expect, test } from 'vitest'

const layout = (text) => inferBlocks(text).map(({ kind, start, end }) => [kind, text.slice(start, end)])

test('a list becomes lines that are its sentences', () => {
  expect(toDocument(['One. Two.', '', 'Three'])).toEqual({
    text: 'One. Two.\n\nThree',
    sentences: [
      { start: 0, end: 9 },
      { start: 10, end: 10 },
      { start: 11, end: 16 },
    ],
  })
})

test.each([
  [undefined, 'expected a string, a list of sentences or { text }, got undefined'],
  [['a', 2], 'sentence 1 must be a string, got 2'],
  [{ text: 'abc', blocks: {} }, 'blocks must be an array'],
  [{ text: 'abc', blocks: [{ start: 0, end: 3 }] }, 'blocks[0] has no kind'],
  [{ text: 'abc', sentences: [{ start: 0, end: 4 }] }, 'sentences[0] spans 0 to 4, not within 0 to 3'],
  [
    {
      text: 'abc',
      sentences: [
        { start: 0, end: 2 },
        { start: 1, end: 3 },
      ],
    },
    'sentences[1] starts at 1',
  ],
])('refuses %j', (input, message) => {
  expect(() => toDocument(input as never)).toThrow(`toDocument: ${message}`)
})

test.each(['\n', '\r\n'])('infers each kind of block, with %j line ends', (lineEnd) => {
  const blocks = [
    ['heading', 'Bridge to close'],
    ['byline', 'By Ana Cruz, transport reporter'],
    ['paragraph', 'By Monday the council had voted to close the bridge. Work starts in May.'],
    ['caption', 'Figure 1: The bridge in 1932.'],
    ['paragraph', 'Figure 1 shows it new. The plan is:'],
    ['list-item', 'Close it', '- Close it'],
    ['heading', 'What next?', '## What next?'],
    ['code', 'close()\n\nOpen.It()', '```js\nclose()\n\nOpen.It()\n```'],
    ['table', '| a | b |\n| 1 | 2 |'],
  ].map((block) => block.map((part) => part.replaceAll('\n', lineEnd)))
  const text = blocks.map((block) => block.at(-1)).join(lineEnd.repeat(2))
  expect(layout(text)).toEqual(blocks.map((block) => block.slice(0, 2)))
  expect(blocks.map(([kind]) => kind).filter(isProse)).toEqual(['paragraph', 'paragraph', 'list-item'])
})

test('markers and fences between blocks are not sentences', () => {
  const text = '# Plan\n\n1. Shut it.\n2. Mend it.\n\n- Wait\n\n```js\nopen()\n```\n'
  expect(sentencesOf(withBlocks({ text })).map((sentence) => sentence.text)).toEqual([
    'Plan',
    'Shut it.',
    'Mend it.',
    'Wait',
    'open()',
  ])
})

test.each([
  ['By the Transport Desk', 'March 3, 2026'],
  ['by Ana Cruz and Bo Li', 'Tuesday, 3 March 2026, 14:02 GMT'],
  ['Ana Cruz, transport correspondent', '2026-03-03'],
  ['Ana Cruz, Associated Press', '3/3/26'],
  ['By Bo Li Jr.', 'March 3, 2026 at 10:02 a.m. ET'],
  ['Von Ana Cruz', '3. März 2026'],
  ['Jan. 5, 2026', '4 min read'],
])('a headline stands apart from %j and %j', (...bylines) => {
  const headline = 'Will the city approve an overnight bus network after two years?'
  const body = 'Councillors voted on Tuesday to launch the buses.'
  for (const gap of ['\n', '\n\n']) {
    expect(layout([headline, ...bylines].join('\n') + gap + body)).toEqual([
      ['heading', headline],
      ...bylines.map((line) => ['byline', line]),
      ['paragraph', body],
    ])
  }
})

test('a wrapped sentence that opens with "By" is no byline', () => {
  const text = 'By March 2020, the council had hired Mayor\nCruz to lead the work on the old bridge.'
  expect(layout(text)).toEqual([['paragraph', text]])
})

test('run-in headings are blocks of their own', () => {
  const body = 'Either party may ask for this in writing at any time.'
  const headings = ['Fees.', '2.1 Termination.', 'Limitation of Liability.', 'Late payment.']
  const others = ['Okay.', 'It rained.', 'Prices dropped.', 'Cllr.', 'Mr.'].map(
    (opening) => `${opening} ${body}`,
  )
  expect(layout([...headings.map((heading) => `${heading} ${body}`), ...others].join('\n\n'))).toEqual([
    ...headings.flatMap((heading) => [
      ['heading', heading],
      ['paragraph', body],
    ]),
    ...others.map((text) => ['paragraph', text]),
  ])
})

test('notes without stops are not all headings', () => {
  expect(layout('Buy milk\n\nCall the bank\n\nDone.').map(([kind]) => kind)).toEqual(
    Array(3).fill('paragraph'),
  )
})

test('a last line without a stop is not a heading', () => {
  expect(layout('The bridge will shut in May.\n\nWork starts soon').at(-1)).toEqual([
    'paragraph',
    'Work starts soon',
  ])
})

test('withBlocks leaves a known layout alone', () => {
  for (const document of [toDocument(['Title', 'Text.']), { text: 'Title', blocks: [] }]) {
    expect(withBlocks(document)).toBe(document)
  }
  expect(withBlocks({ text: 'It rained.' }).blocks).toEqual([{ kind: 'paragraph', start: 0, end: 10 }])
})
