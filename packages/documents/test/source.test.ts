import { highlight, parseDocument } from '@sumo/documents'
import { buildSummary, lead } from '@sumo/selection'
import { sentencesOf } from '@sumo/text'
import { decodeHTML } from 'entities/decode'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { parse, serialize } from 'parse5'
import { describe, expect, it } from 'vitest'

/** Something as it is written, and as it is read. */
type Written = [source: string, text: string]

const pick = (...items: (string | Written)[]) =>
  fc.constantFrom(...items.map((item): Written => (typeof item === 'string' ? [item, item] : item)))
const PLAIN = ['river', 'bridge', 'amp', 'em', 'p', 'café', '😀x', '12', 'well-known']
const ENTITIES: Written[] = [
  ['R&amp;D', 'R&D'],
  ['caf&eacute;', 'café'],
  ['&#x1F600;s', '😀s'],
  ['a&lt;b', 'a<b'],
  ['&amp;amp;', '&amp;'],
]

function paragraphs(word: fc.Arbitrary<Written>, wraps: string[], spaces: string[]) {
  const wrap = (pattern: string, source: string) => pattern.replace('…', () => source)
  const phrase = fc
    .tuple(
      fc.array(word, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('…', '…', ...wraps),
      fc.constantFrom(...spaces),
    )
    .map(([words, pattern, space]): Written => [
      space + wrap(pattern, words.map(([source]) => source).join(' ')),
      ` ${words.map(([, text]) => text).join(' ')}`,
    ])
  const sentence = fc
    .array(phrase, { minLength: 1, maxLength: 4 })
    .map(
      (phrases) =>
        [0, 1].map((side) => `The${phrases.map((each) => each[side]).join('')} rose again.`) as Written,
    )
  // One tag may hold two sentences.
  return fc
    .tuple(fc.array(sentence, { minLength: 1, maxLength: 3 }), fc.constantFrom('…', '…', '…', '<i>…</i>'))
    .map(([sentences, pattern]): Written => [
      wrap(pattern, sentences.map(([source]) => source).join(' ')),
      sentences.map(([, text]) => text).join(' '),
    ])
}

function documents(
  paragraph: fc.Arbitrary<Written>,
  blocks: ((source: string) => string)[],
  openings: string[],
) {
  return fc
    .tuple(
      fc.array(fc.tuple(paragraph, fc.constantFrom(...blocks)), { minLength: 1, maxLength: 5 }),
      fc.constantFrom(...openings),
      fc.constantFrom('\n', '\r\n'),
    )
    .map(([parts, opening, lineEnd]): Written => [
      (opening + parts.map(([[source], block]) => block(source)).join('\n\n')).replaceAll('\n', lineEnd),
      parts.map(([[, text]]) => text).join('\n\n'),
    ])
}

const GENERATORS = {
  html: documents(
    paragraphs(
      pick(
        ...PLAIN,
        ...ENTITIES,
        ['un<b>believ</b>able', 'unbelievable'],
        ['fl<!-- a -->ood', 'flood'],
        ['AT&T', 'AT&T'],
        ['x</u>y', 'xy'],
      ),
      [
        '<em>…</em>',
        '<b title="a > b">…</b>',
        '<span><i>…</i></span>',
        '<span hidden>Not this.</span>…',
        '<code>…</code>',
      ],
      [' ', '\n    ', '&nbsp;', ' \t'],
    ),
    [
      (text) => `<p>${text}</p>`,
      (text) => `<P class=a>\n${text}`,
      (text) => `<blockquote><p>${text}</p></blockquote>`,
      (text) => `<ul><li>${text}</ul><p>`,
    ],
    ['', '\ufeff', '<!doctype html>\n<title>The river</title><article>'],
  ),
  markdown: documents(
    paragraphs(
      pick(...PLAIN, ...ENTITIES, ['`a*b`', 'a*b'], ['`` a ``', 'a'], ['2\\*3', '2*3'], 'snake_case', [
        '<https://a.example/b>',
        'https://a.example/b',
      ]),
      [
        '*…*',
        '**…**',
        '***…***',
        '_…_',
        '~~…~~',
        '[…](https://a.example "river")',
        '[**…**][key]',
        '<b>…</b>',
        '![river](a.png)…',
      ],
      [' ', '\n', '  '],
    ),
    [
      (text) => text,
      (text) => text.replace(/^/gm, '> '),
      (text) => `1. ${text.replaceAll('\n', '\n   ')}`,
      (text) => `- [x] ${text}`,
    ],
    ['[key]: /a\n\n', '\ufeff[key]: /a\n\n', '---\ntitle: The river\n---\n[key]: /a\n\n'],
  ),
}

const bare = (text: string) => text.replace(/\s/g, '')
const unmarked = (text: string) => text.replace(/<\/?mark>/g, '')

describe.each(['html', 'markdown'] as const)('generated %s', (format) => {
  const render = (source: string) =>
    serialize(
      parse(format === 'html' ? source : new MarkdownIt({ html: true }).render(source.replace('\ufeff', ''))),
    )

  it("has each unit's words at its source, and gains only marks, around exactly the summary", async () => {
    const property = fc.asyncProperty(GENERATORS[format], fc.nat(), async ([source, text], choice) => {
      const document = await parseDocument(source, { format })
      expect(document.text).toBe(text)
      const sentences = sentencesOf(document).map((sentence) => ({ ...sentence, score: 0 }))
      const summary = buildSummary(
        document,
        sentences,
        [...sentences.keys()].filter((index) => (choice >> index) % 2 === 0),
      )
      for (const unit of summary.units) {
        const written = unit.source!.map(({ start, end }) => source.slice(start, end)).join('')
        expect(decodeHTML(written.replaceAll('\\*', '*')).replace(/\s+/g, ' ')).toBe(unit.text)
      }
      const marked = highlight(source, JSON.parse(JSON.stringify(summary)))
      expect(unmarked(marked)).toBe(source)
      // As a browser shows it.
      const shown = render(marked)
      expect(unmarked(shown)).toBe(render(source))
      const inMarks = Array.from(shown.matchAll(/<mark>([^]*?)<\/mark>/g), ([, inside]) =>
        inside.replace(/<[^>]*>/g, ''),
      )
      expect(bare(decodeHTML(inMarks.join('')))).toBe(bare(summary.summary))
    })
    await fc.assert(property, { seed: 14, numRuns: 100 })
  })
})

const marked = async (source: string, format: 'html' | 'markdown', sentences = 1) =>
  highlight(source, lead(await parseDocument(source, { format }), { sentences }))

it.each([
  [
    '# Tolls\n\nCars **and [vans](v)** pay `fee`. Bikes do not.',
    '# Tolls\n\n<mark>Cars **and [vans](v)** pay `fee`.</mark> Bikes do not.',
  ],
  ['*Cars pay. Bikes do not.*', '*<mark>Cars pay.</mark> Bikes do not.*'],
  ['[Cars] pay.\n\n[cars]: /c', '<mark>[Cars] pay.</mark>\n\n[cars]: /c'],
  ['> Cars\n> pay.', '> <mark>Cars</mark>\n> <mark>pay.</mark>'],
  ['```\npay()\n```', '```\npay()\n```'],
])('marks %j', async (source, expected) => expect(await marked(source, 'markdown')).toBe(expected))

it('marks HTML on each side of a tag, and around a formula', async () => {
  expect(await marked('<p>Cars <b>pay <math><mn>12</mn></math>. Bikes</b> do not.', 'html')).toBe(
    '<p><mark>Cars </mark><b><mark>pay <math><mn>12</mn></math>.</mark> Bikes</b> do not.',
  )
})

it('traces the cells, code and notes of Markdown', async () => {
  const source =
    '| a | a \\| b |\n|---|---|\n| b | *a* |\n\n    x < y\n\nIt rose.[^1] It fell.^[Or so.]\n\n[^1]: By a foot.'
  const { units } = lead(await parseDocument(source, { format: 'markdown' }))
  expect(units.map((unit) => unit.source!.map(({ start, end }) => source.slice(start, end)))).toEqual([
    ['a', 'a \\| b', 'b', 'a'],
    ['x < y'],
    ['It rose.'],
    ['It fell.'],
    ['By a foot.'],
    ['Or so.'],
  ])
})

it('marks a file that was parsed as bytes, or read as plain text', async () => {
  const source = '\ufeffCafés pay.\r\nBikes do not.'
  for (const format of ['markdown', 'text'] as const) {
    const summary = lead(await parseDocument(Buffer.from(source), { format }), { sentences: 1 })
    expect(highlight(source, summary)).toBe('\ufeff<mark>Cafés pay.</mark>\r\nBikes do not.')
  }
})

it('refuses a summary of another text', async () => {
  const summary = lead(await parseDocument('<p>Cars pay.</p>'))
  expect(() => highlight('<p>Vans pay too.</p>', summary)).toThrow(
    'has 20 characters, but the summary was made from one of 16',
  )
  expect(() => highlight('<p>Cars pay.</p>', lead('Cars pay.'))).toThrow('have no source')
  const ofSeveral = { ...summary, units: summary.units.map((unit) => ({ ...unit, document: 0 })) }
  expect(() => highlight('<p>Cars pay.</p>', ofSeveral)).toThrow('of several documents')
})
