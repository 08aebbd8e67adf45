import { expect, it } from 'vitest'
import { draw, outline, pdfOf } from './documents-support'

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
