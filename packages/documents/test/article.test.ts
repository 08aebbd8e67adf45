import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { readDocument } from '@sumo/datasets'
import { isProse, toDocument, unwrap } from '@sumo/text'
import { describe, expect, it } from 'vitest'
import { BINARIES, ENCODINGS, TEXTS } from './article-forms'
import { fixture, outline, outlineOf, proseOf, save } from './support'

const plain = readFileSync(fixture('article.txt'), 'utf8')
const paragraphs = plain.trim().split('\n\n')
/** Found without the code under test: the article has no stop but at the end of a sentence. */
const sentences = paragraphs
  .filter((block) => block.endsWith('.') && !block.startsWith('Figure'))
  .flatMap((block) => block.replace(/^- /gm, '').split(/(?<=\.)\s/))

async function expectTheArticle(path: string) {
  const document = await readDocument(path)
  expect(proseOf(toDocument(document))).toEqual(sentences)
  const marked = document.blocks!.filter(({ kind }) => !isProse(kind))
  expect(marked.map(({ kind, start, end }) => `${kind}: ${unwrap(document.text.slice(start, end))}`)).toEqual(
    expect.arrayContaining([
      'heading: Harbour town rebuilds its footbridge',
      'byline: By Staff Reporter',
      expect.stringMatching(/^heading: (2 )?What happens next$/),
      'caption: Figure 1: The remains of the central pier at low tide.',
      expect.stringMatching(/^table: .*Hour.*Level.*Rainfall.*21:00/),
      'code: if (level > threshold) { call(harbourMaster) }',
    ]),
  )
  expect(document.text).not.toContain('Estuary Post')
}

describe('one article', () => {
  it('has 27 sentences, and words split by hyphens in one form', () => {
    expect(sentences).toHaveLength(27)
    expect(TEXTS['hyphenated.txt']).toMatch(/[a-z]-\n(ing|ers|ons) /)
  })

  describe.each(Object.entries(TEXTS))('as %s', (name, text) => {
    it.each(Object.entries(ENCODINGS))('reads the same in %s', (_, encode) =>
      expectTheArticle(save(name, encode(text))),
    )
    it('reads the same without its name', () => expectTheArticle(save('nameless', text)))
  })

  it.each(BINARIES)('reads the same from %s, with its name or a wrong one', async (name) => {
    await expectTheArticle(fixture(name))
    await expectTheArticle(save('download.txt', readFileSync(fixture(name))))
  })
})

describe('in a process of its own', () => {
  const root = fileURLToPath(new URL('../../..', import.meta.url))
  /** Reads standard input, and reports the libraries that doing so loaded. */
  function readStandardInput(input: Buffer | string) {
    const hook = `import { writeSync } from 'node:fs'
      export const resolve = (name, context, next) => (writeSync(1, name + '\\n'), next(name, context))`
    const script = `import { register } from 'node:module'
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)})
      const { readDocument } = await import('./packages/datasets/src/index.ts')
      console.log(JSON.stringify(await readDocument('-')))`
    const flags = ['--import', 'tsx', '--input-type=module', '--eval', script]
    const lines = execFileSync(process.execPath, flags, { cwd: root, input, encoding: 'utf8' })
      .trim()
      .split('\n')
    const heavy = [
      'unpdf',
      'mammoth',
      'linkedom',
      'parse5',
      'markdown-it',
      'word-list',
      '@mozilla/readability',
    ]
    return { document: JSON.parse(lines.at(-1)!), loaded: heavy.filter((name) => lines.includes(name)) }
  }

  it('reads text from standard input with no library', () => {
    expect(readStandardInput(plain)).toMatchObject({ document: { text: plain }, loaded: [] })
  })

  it('reads a PDF from standard input with only its own', () => {
    const { document, loaded } = readStandardInput(readFileSync(fixture('libreoffice.pdf')))
    expect(proseOf(document)).toEqual(sentences)
    expect(loaded).toEqual(['unpdf', 'word-list'])
  })
})

describe('plain text', () => {
  it.each([
    ['The river was flood-\ning a well-\nknown street.', 'The river was flooding a well-known street.'],
    [
      'A state-of-\nthe-art pump serves pre-\nand post-war homes.',
      'A state-of-the-art pump serves pre- and post-war homes.',
    ],
    ['The Anglo-\nSaxon ford lasted 400-\n500 years.', 'The Anglo-Saxon ford lasted 400-500 years.'],
    ['Marrow-\nby is proud of Marrowby.', 'Marrowby is proud of Marrowby.'],
    [
      'We co-\noperate, as they co-operate, gov-\nerned well.',
      'We co-operate, as they co-operate, governed well.',
    ],
    ['A follow-\nup came from a London-\nbased firm.', 'A follow-up came from a London-based firm.'],
    ['Die Brü-\ncke wurde zer-\nstört und gebor-\ngen.', 'Die Brücke wurde zerstört und geborgen.'],
    ['It was extra\xad\nordinary.', 'It was extraordinary.'],
  ])('mends the hyphens of %j', async (text, sentence) => {
    expect(proseOf(await readDocument(save('hyphens.txt', text)))).toEqual([sentence])
  })

  it('keeps a line of prose that opens several pages', async () => {
    const text = 'It rained.\nThe river rose.\n\fIt rained.\nThe bridge fell.\n'
    expect(proseOf(await readDocument(save('pages.txt', text)))).toHaveLength(4)
  })

  it('does not take a mention of markup for markup', async () => {
    const text = 'A file opens with %PDF-1.4 or <html>, and 2 * 3 * 4 is 24.\n\n# of files: nine.\n'
    expect((await readDocument(save('notes', text))).text).toBe(text)
  })

  it('takes the format that it is told', async () => {
    const path = save('source.html', '<p>One *word*.</p>')
    expect((await readDocument(path, { format: 'text' })).text).toBe('<p>One *word*.</p>')
    await expect(readDocument(path, { format: 'rtf' as never })).rejects.toThrow(
      'format must be one of text,',
    )
  })
})

describe('Markdown', () => {
  it('keeps the words and drops the markup', async () => {
    const text = [
      'Title\n=====',
      '[![build](b.svg)](https://example.org) <!-- A note. --><script>alert(1)</script>',
      '**Made by hand**',
      'Use `<b>` &amp; ~~not~~ [this][link].[^1]',
      '> [!NOTE]\n> Quoted.',
      '    indented()',
      '1. [x] Done.\n   - Nested.',
      '$$\nx^2\n$$',
      '##\xa0References',
      'Roe, A. 2019. Bridges.',
      '[link]: https://example.org\n[^1]: A footnote.',
    ]
    expect(await outline('notes.md', text.join('\n\n'))).toEqual([
      'heading: Title',
      'heading: Made by hand',
      'paragraph: Use <b> & not this.',
      'quote: Quoted.',
      'code: indented()',
      'list-item: Done.',
      'list-item: Nested.',
      'code: $$\nx^2\n$$',
      'heading: References',
      'caption: Roe, A. 2019. Bridges.',
      'caption: A footnote.',
    ])
  })
})

describe('HTML', () => {
  it('reads a fragment with unclosed tags', async () => {
    expect(
      await outline('part', '<h1>Flood</h1><p>It covered 2 km<sup>2</sup>.<p>Then it&nbsp;fell.'),
    ).toEqual(['heading: Flood', 'paragraph: It covered 2 km2.', 'paragraph: Then it fell.'])
  })

  it('finds paragraphs in a table that is only layout, and between line breaks', async () => {
    const page = '<table><tr><td>The river rose<br>in the night.<br><br>The bridge fell.</td></tr></table>'
    expect(await outline('old.htm', page)).toEqual([
      'paragraph: The river rose in the night.',
      'paragraph: The bridge fell.',
    ])
  })

  it('passes over an encoding that does not exist', async () => {
    const page = Buffer.from('<meta charset="ansi"><p>The caf\xe9 is open.', 'latin1')
    expect(await outline('ansi.html', page)).toEqual(['paragraph: The café is open.'])
  })

  it('follows the encoding that the page names', async () => {
    const page = Buffer.from('<meta charset="windows-1251"><p>\xca\xee\xf2 \xf1\xef\xe8\xf2.', 'latin1')
    expect(await outline('ru.html', page)).toEqual(['paragraph: Кот спит.'])
  })
})

it('puts the footnotes of a DOCX after its text, and keeps its lists', async () => {
  const blocks = outlineOf(await readDocument(fixture('libreoffice.docx')))
  expect(blocks.at(-1)).toBe('caption: The report is kept in the town library.')
  expect(blocks).toContain('list-item: Concrete foundations will reach down to the bedrock.')
})

it('sets teasers and sign-up boxes aside, but not an article that is a newsletter', async () => {
  const story = Array.from({ length: 8 }, (_, day) => `The mill ground ${day} sacks of flour that day.`)
  const page = `<html><article><div class="newsletter-post"><p>${story.join(' ')}</p>
    <p><b>Read more:</b> <a href="/mills">Ten mills that you must see.</a></p>
    <div class="newsletter"><p>Sign up for our letter today.</p></div>
    <div class="caption"><p>The wheel turns at dawn.</p></div><p>It shuts in winter.</p></div></article>`
  expect(proseOf(await readDocument(save('mill.html', page)))).toEqual([...story, 'It shuts in winter.'])
})

it('reads a call-out in Markdown without its fences', async () => {
  expect(await outline('tip.md', '::: tip\nUse the cache.\n:::\n\n:::note\n\nIt is small.\n\n:::')).toEqual([
    'paragraph: Use the cache.',
    'paragraph: It is small.',
  ])
})
