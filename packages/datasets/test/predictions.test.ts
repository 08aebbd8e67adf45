import { gzipSync } from 'node:zlib'
import { readPredictions } from '@sumo/datasets'
import { describe, expect, it } from 'vitest'
import { fileOf, jsonLines } from './corpus-support'

describe('readPredictions', () => {
  it.each([
    [
      'gzipped JSON Lines',
      gzipSync(
        jsonLines([
          { id: 'a', summary: 'One.\nTwo.', text: 'All.' },
          { id: 2, summary: '' },
        ]),
      ),
    ],
    [
      'lists of sentences',
      JSON.stringify([
        { id: 'a', prediction: ['One.', 'Two.'], summary: 'Gold' },
        { id: 2, prediction: [] },
      ]),
    ],
    ['CSV', 'ID;Generated Summary\r\na;"One.\r\nTwo."\r\n2;\r\n'],
  ])('matches %s by id', async (_, content) => {
    const summaries = new Map([
      ['a', 'One.\nTwo.'],
      ['2', ''],
    ])
    expect(await readPredictions(fileOf('system', content))).toEqual({ matchBy: 'id', summaries })
  })

  it.each([
    ['lines', '[UNK] left. She sailed.\r\n\r\nin short, summary, and more<q>it rained\r\n\r\n'],
    [
      'a JSON list',
      JSON.stringify(['[UNK] left. She sailed.', '', 'in short, summary, and more<n>it rained']),
    ],
  ])('matches %s by position, with empty summaries in their places', async (_, content) => {
    const summaries = ['[UNK] left.\nShe sailed.', '', 'in short, summary, and more\nit rained']
    expect(await readPredictions(fileOf('test.hypo', content))).toEqual({ matchBy: 'position', summaries })
  })

  it('takes other field names', async () => {
    const predictions = await readPredictions(fileOf('system.csv', 'key,mine\na,One.\n'), {
      idField: 'key',
      summaryField: 'mine',
    })
    expect(predictions.summaries).toEqual(new Map([['a', 'One.']]))
  })

  it.each([
    [
      'system.jsonl',
      '{"id":"a","summary":"x"}\n{"id":"a","summary":"y"}',
      'line 2: a second summary for "a"',
    ],
    [
      'system.jsonl',
      '{"id":"a","summary":"x"}\n{"summary":"y"}',
      'line 2: some records have an id and some do not',
    ],
    ['system.jsonl', '{"id":"a","summary":"x"}\n{"id":', 'line 2: not valid JSON'],
    ['system.jsonl', '{"id":"a","mine":"x"}', 'no summary field among "id", "mine"'],
    ['system.csv', 'id,mine\na,x\n', 'no summary field among "id", "mine"'],
    ['system.txt', '<html>Not found</html>', 'is an HTML page'],
    ['system.txt', '\n', 'is empty'],
  ])('refuses %s with %j', async (name, content, cause) => {
    await expect(readPredictions(fileOf(name, content))).rejects.toThrow(cause)
  })
})
