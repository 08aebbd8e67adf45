import { readFileSync } from 'node:fs'
import { PassThrough } from 'node:stream'
import { gzipSync } from 'node:zlib'
import { readCorpus, readCorpusEntries, serializePrepared } from '@sumo/datasets'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { examplesOf, fileOf, fixture, jsonLines, readAll } from './corpus-support'

const records = [
  { id: 'a', article: 'The café’s open. It costs €2.', highlights: 'Café opens\nIt is cheap', source: 'cnn' },
  { id: 7, article: 'Rain "fell" \\ {all} [day].' },
]
const expected = [
  { id: 'a', text: 'The café’s open. It costs €2.', references: ['Café opens\nIt is cheap'], source: 'cnn' },
  { id: '7', text: 'Rain "fell" \\ {all} [day].', references: [] },
]
const clean = jsonLines(records)
const read = (rows: object[], options = {}) => examplesOf(fileOf('corpus.jsonl', jsonLines(rows)), options)

afterEach(() => void vi.restoreAllMocks())

describe('JSON as it is saved', () => {
  it.each([
    ['clean', clean],
    ['gzipped', gzipSync(clean)],
    ['with a byte order mark on each line', clean.replace(/^\{/gm, '\ufeff{')],
    ['with CRLF and blank lines', `\r\n${clean.replaceAll('\n', '\r\n\r\n')}`],
    ['with CR', clean.replaceAll('\n', '\r')],
    ['with no last line end', clean.trim()],
    ['in UTF-16LE', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['in UTF-16BE without a mark', Buffer.from(clean, 'utf16le').swap16()],
    ['in Windows-1252', Buffer.from(clean.replace('’', '\x92').replace('€', '\x80'), 'latin1')],
    ['as an array', JSON.stringify(records)],
    ['as an indented array', JSON.stringify(records, null, 2)],
    ['as indented objects', records.map((record) => JSON.stringify(record, null, 2)).join('\n')],
  ])('reads the same %s', async (_, content) => {
    expect(await examplesOf(fileOf('corpus', content))).toEqual(expected)
  })

  it('keeps characters and records that straddle the reads of a large file', async () => {
    const rows = Array.from({ length: 40 }, (_, index) => ({ text: '語😀é"\\'.repeat(1000 + index) }))
    for (const content of [
      jsonLines(rows),
      JSON.stringify(rows),
      Buffer.from(`\ufeff${jsonLines(rows)}`, 'utf16le'),
    ]) {
      expect((await examplesOf(fileOf('large', content))).map(({ text }) => ({ text }))).toEqual(rows)
    }
  })
})

describe('fields', () => {
  it('finds usual names in any case, and takes others by option', async () => {
    const example = { id: 'x', text: 'Snow fell.', references: ['Snow'] }
    expect(await read([{ 'Doc ID': 'x', DOCUMENT: 'Snow fell.', Abstract: 'Snow' }])).toEqual([example])
    expect(await read([{ id: 'x', source: 'Snow fell.', target: 'Snow' }])).toEqual([example])
    const options = { idField: 'key', textField: 'prose', summaryField: 'text' }
    expect(await read([{ Key: 'x', Prose: 'Snow fell.', text: 'Snow' }], options)).toEqual([example])
  })

  it('names the fields that it saw when the one it needs is absent', async () => {
    await expect(read([{ prose: 'Snow.', source: 'Daily Mail' }])).rejects.toThrow(
      /line 1: no text field among "prose", "source"; name it with --text-field/,
    )
    await expect(read([{ text: 'Snow.' }], { summaryField: 'gist' })).rejects.toThrow('no field "gist"')
    await expect(read([{ text: 5 }])).rejects.toThrow('"text" must be text or a list of sentences')
    await expect(read([{ id: 2 ** 60, text: 'Snow.' }])).rejects.toThrow('too large a number')
  })

  it('numbers records that have no id, across files', async () => {
    const file = fileOf('corpus.jsonl', jsonLines([{ text: 'One.' }, { text: '' }, { text: 'Three.' }]))
    expect((await readAll([file, file])).ids).toEqual(['1', '3', '4', '6'])
  })

  it('prefers several references to the highlights', async () => {
    const [example] = await read([
      { article: 'Snow.', highlights: 'A', references: ['A', 'B is here. C is too.'] },
    ])
    expect(example.references).toEqual(['A', 'B is here. C is too.'])
  })

  it('reads BertSum tokens as sentences', async () => {
    const file = fileOf(
      'cnndm.train.0.json',
      JSON.stringify([
        {
          src: [
            ['a', '.'],
            ['b', 'c'],
          ],
          tgt: [['d'], ['e', 'f']],
        },
      ]),
    )
    const sentences = [
      { start: 0, end: 3 },
      { start: 4, end: 7 },
    ]
    expect(await examplesOf(file)).toEqual([{ id: '1', text: 'a .\nb c', sentences, references: ['d\ne f'] }])
  })

  it('reads labels as positions or as flags, past empty sentences', async () => {
    const text = ['a', '', 'b', 'c']
    const examples = await read([
      { text, summary: ['x', 'y'], label: [3, 0], publication: 'DailyMail' },
      { text, labels: [0, 0, 1, 0] },
      { text: ['a', 'b'], label: [0, 1] },
    ])
    expect(examples.map(({ labels }) => labels)).toEqual([
      [1, 0, 1],
      [0, 1, 0],
      [1, 1],
    ])
    expect(examples[0]).toMatchObject({ references: ['x\ny'], source: 'dailymail' })
    await expect(read([{ text, label: [4] }])).rejects.toThrow('positions from 0 to 3')
  })
})

describe('references have one sentence a line', () => {
  const referencesOf = async (...highlights: string[]) =>
    (await read(highlights.map((text) => ({ article: 'Snow.', highlights: text })))).map(
      ({ references }) => references[0],
    )

  it.each([
    ['Dr. Ames left . She took the boat .', 'Dr. Ames left .\nShe took the boat .'],
    ['Dr. Ames left. She took the boat.', 'Dr. Ames left.\nShe took the boat.'],
    ['ames left<q>she took the boat', 'ames left\nshe took the boat'],
    ['<t> ames left . </t> <t> she sailed . </t>', 'ames left .\nshe sailed .'],
    ['Ames left. She sailed.\r\n\r\nIt rained ', 'Ames left. She sailed.\nIt rained'],
  ])('reads %j', async (given, reference) => {
    expect(await referencesOf(given)).toEqual([reference])
  })

  it('leaves a single highlight alone in a file that keeps highlights on their own lines', async () => {
    const highlights = ['Ames left\nIt rained', 'Who left? Ames did.']
    expect(await referencesOf(...highlights)).toEqual(highlights)
  })
})

describe('records that give no example', () => {
  const content = `{"id":"a","text":"One."}\n\n{"id":"b","text":\n{"id":"c","text":" "}\n[1]\n{"id":"e","text":"Five."}\n`

  it('stops at a broken one, naming its file and line', async () => {
    const file = fileOf('corpus.jsonl', content)
    await expect(readAll(file)).rejects.toThrow(`${file}, line 3: not valid JSON`)
  })

  it('goes on with skipBad, and reports each', async () => {
    const { ids, skipped } = await readAll(fileOf('corpus.jsonl', content), { skipBad: true })
    expect(ids).toEqual(['a', 'e'])
    expect(skipped).toMatchObject([
      { reason: 'broken', line: 3 },
      { reason: 'empty', line: 4, id: 'c' },
      { reason: 'broken', line: 5 },
    ])
  })

  it('goes on past a broken first line', async () => {
    expect((await readAll(fileOf('corpus', `oops\n${clean}`), { skipBad: true })).ids).toEqual(['a', '7'])
  })

  it('warns with the counts when nobody listens', async () => {
    const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
    await readAll(fileOf('corpus.jsonl', content), { skipBad: true, onSkip: undefined })
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('2 broken, 1 empty'))
  })

  it.each([
    ['', 'is empty'],
    [' \n\n', 'is empty'],
    ['<!DOCTYPE html><html><body>Quota exceeded</body></html>', 'is an HTML page'],
    ['Just some prose, with a comma in the middle of it.\n', 'is not a corpus'],
    ['id,text\n', 'is empty below its header'],
    ['PK\x03\x04rest', 'is a zip archive'],
    ['\x01\x02\x00\x00\x03', 'is not text'],
    [gzipSync(clean).subarray(0, 30), 'the gzip data is cut short'],
    ['[{"text":"One."},\n', 'the list is not closed'],
  ])('refuses the file %j', async (bytes, cause) => {
    const file = fileOf('corpus.tgz', bytes)
    await expect(readAll(file, { skipBad: true })).rejects.toThrow(new RegExp(`corpus\\.tgz.*${cause}`))
  })

  it('refuses a missing file before it reads the others', async () => {
    const examples = readCorpus([fileOf('corpus.jsonl', clean), 'absent.jsonl'])[Symbol.asyncIterator]()
    await expect(examples.next()).rejects.toThrow('absent.jsonl: no such file or folder')
  })

  it('refuses a record past the limit of size', async () => {
    const file = fileOf('corpus.jsonl.gz', gzipSync(`{"text":"${'a'.repeat(65 * 2 ** 20)}`, { level: 1 }))
    await expect(readAll(file)).rejects.toThrow('line 1: a record is larger than the limit of 64 MB')
  })
})

describe('standard input', () => {
  const standardInput = () => {
    const input = new PassThrough()
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(input as never)
    return input
  }

  it('answers each line before the next is written, bad ones in their place', async () => {
    const input = standardInput()
    const entries = readCorpusEntries('-')[Symbol.asyncIterator]()
    const answer = async (line: string) => {
      input.write(`${line}\n`)
      return (await entries.next()).value
    }
    expect((await answer('oops')).skipped.message).toMatch(/^standard input, line 1: not valid JSON/)
    expect((await answer('{"text":"Olé"}')).example).toEqual({ id: '2', text: 'Olé', references: [] })
    expect((await answer('{"id":"x","text":""}')).skipped).toMatchObject({
      reason: 'empty',
      id: 'x',
      line: 3,
    })
    input.end()
    expect((await entries.next()).done).toBe(true)
  })

  it('may be empty, gzipped or a table', async () => {
    standardInput().end()
    expect(await examplesOf('-')).toEqual([])
    standardInput().end(gzipSync(clean))
    expect(await examplesOf('-')).toEqual(expected)
    standardInput().end('id,text\nx,Snow.\n')
    expect((await readAll('-')).ids).toEqual(['x'])
  })
})

describe('prepared examples', () => {
  const line = readFileSync(fixture('prepared-v1.jsonl'), 'utf8').trim()

  it('opens version 1, and writes it back unchanged', async () => {
    const [example] = await examplesOf(fixture('prepared-v1.jsonl'), {
      textField: 'ignored',
      idField: 'ignored',
    })
    expect(example).toMatchObject({
      sentences: [
        { start: 0, end: 18 },
        { start: 19, end: 35 },
      ],
      labels: [1, 0],
      softLabels: [1, 0.25],
    })
    expect(serializePrepared(example)).toBe(line)
  })

  it.each([
    [{ version: 2 }, 'format version 2, but this release reads up to 1'],
    [
      {
        sentences: [
          [0, 18],
          [19, 99],
        ],
      },
      '"sentences" must be',
    ],
    [{ labels: [1] }, '"labels" must be'],
    [{ softLabels: [1, 2] }, '"softLabels" must be'],
  ])('refuses %j', async (change, cause) => {
    await expect(read([{ ...JSON.parse(line), ...change }])).rejects.toThrow(cause)
  })
})
