import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { examplesOf, fileOf, fixture, folderOf, readAll } from './corpus-support'

describe('CSV and TSV', () => {
  const rows = [
    ['id', 'article', 'highlights'],
    ['a', '"Go," she said; they went.\n\nThe café shut.', 'They went .\nIt shut .'],
    ['b', '=1+1 was on the board.', 'A sum .'],
  ]
  const expected = rows.slice(1).map(([id, text, reference]) => ({ id, text, references: [reference] }))
  const quote = (cell: string) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
  const table = (cells: string[][], delimiter = ',') =>
    cells.map((row) => `${row.map(quote).join(delimiter)}\n`).join('')
  const clean = table(rows)

  it.each([
    ['clean', clean],
    ['with a byte order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    [
      'as Excel’s Unicode text',
      Buffer.from(`\ufeff${table(rows, '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
    ],
    ['with semicolons and a hint', `sep=;\n${table(rows, ';')}`],
    ['with rows that end in CR', rows.map((row) => `${row.map(quote).join()}\r`).join('')],
    ['with spaces after commas', table(rows, ', ')],
    ['with an index column', table(rows.map((row, index) => [index ? String(index - 1) : '', ...row]))],
    ['with empty columns', table(rows.map((row) => [...row, '', '']))],
    ['with blank rows', `\n${table([rows[0], ['', '', ''], rows[1], [''], rows[2], ['', '', '']])}`],
    ['with a title that is also a column name', `Report,,\n"March, week 2\n\n${clean}`],
    ['with its header repeated', table([rows[0], rows[1], rows[0], rows[2]])],
    ['with a header in capitals', table([['ID', 'ARTICLE', 'Highlights'], ...rows.slice(1)])],
    ['gzipped, with no last line end', gzipSync(clean.trim())],
  ])('reads the same %s', async (_, content) => {
    expect(await examplesOf(fileOf('export.txt', content))).toEqual(expected)
  })

  it('keeps the quotes of a tab-separated file that does no quoting', async () => {
    const texts = ['"Go, she said.', '"Stay."', 'A 5" nail.']
    const content = `id\ttext\n${texts.map((text, index) => `${index}\t${text}\n`).join('')}`
    expect((await examplesOf(fileOf('plain.tsv', content))).map(({ text }) => text)).toEqual(texts)
  })

  it('reports a broken row by the line where it starts', async () => {
    const file = fileOf(
      'corpus.csv',
      `Title\n${clean}c,too,many,cells\nd,Fine.,Ok\ne,"Cut off\n`.replaceAll('\n', '\r\n'),
    )
    await expect(readAll(file)).rejects.toThrow(
      `${file}, line 8: the header has 3 columns, but this row has 4`,
    )
    const { ids, skipped } = await readAll(file, { skipBad: true })
    expect(ids).toEqual(['a', 'b', 'd'])
    expect(skipped[1].message).toContain('line 10: a quote is not closed')
  })

  it('does not let a lost quote run two rows together', async () => {
    const file = fileOf('corpus.csv', 'id,text,summary\na,"One,Gist\nb,"Two",Gist\n')
    await expect(readAll(file)).rejects.toThrow('line 2: a quote is not closed')
  })

  it('asks for the text column when it knows none, and refuses two of one name', async () => {
    const file = fileOf('corpus.csv', 'Nr;Tekst;Resumé\n1;Sne faldt.;Sne\n')
    await expect(readAll(file)).rejects.toThrow(
      'no text column among "Nr", "Tekst", "Resumé"; name it with --text-field',
    )
    expect(await examplesOf(file, { textField: 'tekst', summaryField: 'resumé' })).toEqual([
      { id: '1', text: 'Sne faldt.', references: ['Sne'] },
    ])
    await expect(readAll(fileOf('corpus.csv', 'text,text\na,b\n'))).rejects.toThrow(
      'two columns are named "text"',
    )
  })
})

describe('Parquet, as pyarrow writes it', () => {
  const expected = [0, 1, 2, 3, 4].map((index) => ({
    id: `doc-${index}`,
    text: `Café ${index} opened by the quay. It sells “warm” rolls.`,
    references: [`Café ${index} opened .\nIt sells rolls .`],
  }))

  it.each(['snappy', 'gzip', 'zstd', 'brotli', 'lz4', 'none'])(
    'reads three row groups with %s',
    async (codec) => {
      expect(await examplesOf(fileOf('no-extension', readFileSync(fixture(`${codec}.parquet`))))).toEqual(
        expected,
      )
    },
  )

  it('reads lists, 64-bit ids and nulls', async () => {
    const { examples, skipped } = await readAll(fixture('lists.parquet'))
    expect(examples).toMatchObject([
      { id: '1152921504606846977', text: 'Tides rose.\nBoats left.', labels: [0, 1] },
    ])
    expect(skipped[0].message).toContain('row 2: has no text')
  })

  it('gives up on damage that sends the decoder into an endless loop', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
    const outcome = readAll(fixture('endless.parquet')).catch((error: Error) => error.message)
    while (vi.getTimerCount() === 0) await sleep(10)
    await sleep(500)
    vi.advanceTimersByTime(60_000)
    expect(await outcome).toContain(
      'rows 1 to 2: the Parquet data is damaged or cut short (decoding it does not end)',
    )
  })

  it('refuses a file that is cut short', async () => {
    const file = fileOf('test.parquet', readFileSync(fixture('snappy.parquet')).subarray(0, 500))
    await expect(readAll(file)).rejects.toThrow(`${file}: the Parquet data is damaged or cut short`)
  })
})

describe('line-aligned files', () => {
  const source = 'Snow fell.\r It lay.\n\n{Rain} came.\n'
  const target = 'Snow fell. It lay.\nNothing\nRain\n\n'

  it('pairs lines, however the pair is named', async () => {
    const folder = folderOf({ 'val.source': source, 'val.target.gz': gzipSync(target) })
    for (const names of [['val.source'], ['val'], ['.'], ['val.source', 'val.target.gz']]) {
      const { examples, skipped } = await readAll(names.map((name) => join(folder, name)))
      expect(examples).toEqual([
        { id: '1', text: 'Snow fell.\r It lay.', references: ['Snow fell.\nIt lay.'] },
        { id: '3', text: '{Rain} came.', references: ['Rain'] },
      ])
      expect(skipped).toMatchObject([{ reason: 'empty', line: 2 }])
    }
  })

  it('reads documents without summaries, but not the reverse', async () => {
    expect((await examplesOf(fileOf('test.source', source)))[0].references).toEqual([])
    await expect(readAll(fileOf('test.target', target))).rejects.toThrow('no .source file beside it')
  })

  it('finds a pair named in capitals', async () => {
    const folder = folderOf({ 'TEST.SOURCE': source, 'TEST.TARGET': target })
    expect((await examplesOf(folder, { split: 'test' }))[1].references).toEqual(['Rain'])
  })

  it('refuses files of different lengths', async () => {
    const folder = folderOf({ 'test.source': source, 'test.target': 'Snow\nRain\n' })
    await expect(readAll(folder, { skipBad: true })).rejects.toThrow(
      /test.source: has 3 lines, but .*test.target has 2/,
    )
  })
})
