import { parseDocument } from '@sumo/documents'
import { describe, expect, it } from 'vitest'
import { draw, outline, pdfOf, unitsWith } from './support'

const LEFT = [
  'The river rose in the night and took',
  'the bridge with it. Nobody was hurt,',
  'but the town was cut in two until the',
]
const RIGHT = [
  'ferry came from further down the',
  'coast. It has run ever since, and the',
  'children have come to like the ride.',
]
const STORY = `paragraph: ${[...LEFT, ...RIGHT].join(' ')}`

it('reads columns in order, though they are drawn across the page', async () => {
  const rows = LEFT.map(
    (line, row) => draw(72, 700 - 14 * row, [line]) + draw(320, 700 - 14 * row, [RIGHT[row]]),
  )
  expect(await outline('columns.pdf', pdfOf([rows.join('')]))).toEqual([STORY])
})

it('carries a sentence past a footnote, a page number and a running header', async () => {
  const frame = (page: number) => draw(72, 760, [`Town report, part ${page}`]) + draw(300, 30, [`${page}`])
  const pages = [
    frame(1) + draw(72, 700, LEFT) + draw(72, 100, ['1 See the minutes.'], 8),
    frame(2) + draw(72, 700, RIGHT),
  ]
  expect(await outline('pages.pdf', pdfOf(pages))).toEqual([STORY, 'caption: 1 See the minutes.'])
})

it('keeps the titles of chapters, and sets aside a header that only one page has', async () => {
  const pages = [
    draw(72, 740, ['Chapter 1'], 18) + draw(72, 700, LEFT),
    draw(72, 760, ['Draft']) + draw(72, 700, RIGHT),
    draw(72, 740, ['Chapter 3'], 18) + draw(72, 700, ['It ended well.']),
  ]
  expect(await outline('book.pdf', pdfOf(pages))).toEqual([
    'heading: Chapter 1',
    STORY,
    'heading: Chapter 3',
    'paragraph: It ended well.',
    'caption: Draft',
  ])
})

it('keeps the first line of a paragraph that starts at the foot of a page', async () => {
  const pages = [
    draw(72, 130, [...LEFT.slice(0, 1), 'the bridge with it.', 'So they say, at least.']) +
      draw(72, 74, [LEFT[2]]),
    draw(72, 700, RIGHT),
  ]
  expect((await outline('foot.pdf', pdfOf(pages))).at(-1)).toBe(`paragraph: ${[LEFT[2], ...RIGHT].join(' ')}`)
})

it('reads a page set sideways, and leaves out a watermark', async () => {
  const text = draw(72, 500, [...LEFT, ...RIGHT])
  const watermark = `q 0.7 0.7 -0.7 0.7 300 100 cm ${draw(0, 0, ['DRAFT'], 60)} Q`
  expect(await outline('sideways.pdf', pdfOf([`q 0 1 -1 0 612 0 cm ${text} Q`]))).toEqual([STORY])
  expect(await outline('stamped.pdf', pdfOf([text + watermark]))).toEqual([STORY])
})

it('takes a list of contents for a table', async () => {
  const entries = [
    'The flood . . . . . . . . 2',
    'The ferry . . . . . . . . 5',
    'The bill . . . . . . . . . 9',
  ]
  const page = draw(72, 700, entries) + draw(72, 600, [...LEFT, ...RIGHT])
  expect(await outline('contents.pdf', pdfOf([page]))).toEqual([`table: ${entries.join('\n')}`, STORY])
})

it('gives each sentence the page on which it starts', async () => {
  const document = await parseDocument(pdfOf([draw(72, 700, LEFT), draw(72, 700, RIGHT)]))
  expect(unitsWith(document, 'page').map(([, page]) => page)).toEqual([1, 1, 2])
})

it.each([
  ['T', 'he river rose in the night', 'The river rose'],
  ['A', 'new river rose at night', 'A new river rose'],
  ['A', 'fter rain the river rose', 'After rain the'],
  ['I', 't rose in the night', 'It rose in'],
])('puts the drop cap %s before "%s", wherever it is drawn', async (initial, rest, opening) => {
  const lines = draw(100, 700, [rest, 'and took the bridge with it,']) + draw(72, 672, [LEFT[2], ...RIGHT])
  for (const page of [draw(72, 686, [initial], 34) + lines, lines + draw(72, 686, [initial], 34)])
    expect(await outline('cap.pdf', pdfOf([page]))).toEqual([
      expect.stringMatching(`^paragraph: ${opening} .* and took .* ride.$`),
    ])
})

it.each([
  ['on the left', draw(40, 700, ['97', '98', '99', '100', '101', '102'])],
  ['on the right, in small type', draw(520, 700, ['1', '2', '3', '4', '5', '6'], 7)],
  ['of every second line', [1, 3, 5].map((row) => draw(40, 700 - 14 * row, [`${row + 1}`])).join('')],
  [
    'that go on below the text',
    draw(
      40,
      700,
      Array.from({ length: 10 }, (_, row) => `${row + 1}`),
    ),
  ],
])('leaves out line numbers %s', async (_, numbers) => {
  expect(await outline('lines.pdf', pdfOf([numbers + draw(72, 700, [...LEFT, ...RIGHT])]))).toEqual([STORY])
})

it("keeps the numbers of a table's rows", async () => {
  const page =
    draw(72, 700, ['1', '2', '3']) +
    draw(120, 700, ['Thames', 'Severn', 'Trent']) +
    draw(72, 600, [...LEFT, ...RIGHT])
  expect(await outline('ranks.pdf', pdfOf([page]))).toEqual(['table: 1\tThames\n2\tSevern\n3\tTrent', STORY])
})

describe('fake bold', () => {
  const SENTENCE = 'All the little wool mills will still sell at 1100 a week.'
  /** Helvetica's widths, in thousandths of an em. */
  const widthOf = (text: string) =>
    [...text].reduce(
      (sum, letter) =>
        sum +
        ({ A: 667, l: 222, i: 222, t: 278, ' ': 278, '.': 278, w: 722, m: 833, s: 500, k: 500 }[letter] ??
          556),
      0,
    )
  /** After each copy the pen steps back to just past where it started. */
  const repeat = (pieces: string[], copies: number) =>
    pieces
      .map(
        (piece) =>
          Array(copies)
            .fill(`(${piece})`)
            .join(` ${widthOf(piece) - 20} `) + ` ${20 * (copies - 1)} `,
      )
      .join('')

  it.each([
    ['letter', [...SENTENCE]],
    ['word', SENTENCE.split(/(?<= )/)],
    ['line', [SENTENCE]],
  ])('is read once where each %s is drawn again', async (_, pieces) => {
    for (const copies of [2, 3, 4]) {
      const page = `BT /F 11 Tf 72 700 Td [(So: ) ${repeat(pieces, copies)}] TJ ET`
      expect(await outline('bold.pdf', pdfOf([page]))).toEqual([`paragraph: So: ${SENTENCE}`])
    }
  })

  it('is read once where the page is drawn again', async () => {
    const page = draw(72, 700, [...LEFT, ...RIGHT]) + draw(72.4, 699.6, [...LEFT, ...RIGHT])
    expect(await outline('shadow.pdf', pdfOf([page]))).toEqual([STORY])
  })
})

it.each([
  ['a missing picture', '/Gone Do\n'],
  ['a missing graphics state', '/Gone gs\n'],
  ['a missing font', 'BT /Gone 11 Tf ET\n'],
])('reads past %s', async (_, damage) => {
  const { text } = await parseDocument(pdfOf([draw(72, 700, LEFT), damage + draw(72, 700, RIGHT)]))
  expect(`paragraph: ${text}`).toBe(STORY)
})

it('warns of a damaged page, a page with no text and text across the rest', async () => {
  const sideways = `q 0 1 -1 0 612 0 cm ${draw(72, 100, RIGHT)}${draw(72, 50, LEFT.slice(0, 1))} Q`
  const pages = [
    `/Gone Do ${draw(72, 700, ['A letter.'])}`,
    '',
    draw(72, 600, [...RIGHT, ...LEFT]) + sideways,
  ]
  expect((await parseDocument(pdfOf(pages))).warnings).toEqual([
    expect.stringContaining('Text may be missing from page 1, where the file is damaged'),
    'There is no text on page 2. A scanned page needs OCR.',
    'Text that runs across the rest was left out of page 3.',
  ])
})

it("leaves the caller's bytes as they are, and refuses a string", async () => {
  const bytes = new Uint8Array(pdfOf([draw(72, 700, LEFT)]))
  await parseDocument(bytes)
  await expect(parseDocument(new TextDecoder().decode(bytes))).rejects.toThrow('must be given as bytes')
})
