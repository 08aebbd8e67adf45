import { serializePrepared } from '@sumo/datasets'
import { locateEvidence } from '@sumo/text'
import { expect, test } from 'vitest'
import { examplesOf, fileOf, jsonLines } from './corpus-support'

const text = 'The bridge is shut. It reopens in May.'
const record = { id: 'a', text, Question: ' When does it reopen? ', evidence: ['It reopens in May.'] }
const asked = { id: 'a', text, references: [], query: 'When does it reopen?', evidence: record.evidence }

test('a question and its evidence are read only when the field is named', async () => {
  const file = fileOf('q.jsonl', jsonLines([{ ...record, query: 7 }]))
  expect(await examplesOf(file)).toEqual([{ id: 'a', text, references: [] }])
  expect(await examplesOf(file, { queryField: 'question' })).toEqual([asked])
  await expect(examplesOf(file, { queryField: 'ask' })).rejects.toThrow(/line 1.*no field "ask"/)
  await expect(examplesOf(file, { queryField: 'query' })).rejects.toThrow('"query" must be text')
})

test('a table and a prepared file give the same question', async () => {
  const table = fileOf(
    'q.csv',
    `id,input,sentences,evidence\na,When does it reopen?,${text},It reopens in May.\n`,
  )
  expect(await examplesOf(table, { queryField: 'input' })).toEqual([asked])
  expect(await examplesOf(fileOf('q.jsonl', serializePrepared(asked)), { queryField: 'input' })).toEqual([
    asked,
  ])
})

test('a record keeps its several documents, which are its text if it has no other', async () => {
  const documents = ['One came.', 'Two went.']
  const records = [
    { text, documents },
    { documents, source: 'wire' },
    { text, documents: 3 },
  ]
  expect(await examplesOf(fileOf('d.jsonl', jsonLines(records)))).toEqual([
    { id: '1', text, documents, references: [] },
    { id: '2', text: 'One came.\n\nTwo went.', documents, source: 'wire', references: [] },
    { id: '3', text, references: [] },
  ])
})

test('evidence that recurs is located beside its neighbours, whatever its white space', () => {
  const text = 'Yeah. Shall we start? Yeah. Yeah. The price is\nten euros. Yeah. Bye.'
  const evidence = ['Yeah.', 'The price is ten euros.', 'Not said.', 'Yeah.']
  expect(locateEvidence({ text, evidence })).toEqual([
    { start: 28, end: 33 },
    { start: 34, end: 57 },
    { start: 58, end: 63 },
  ])
  expect(locateEvidence({ text })).toEqual([])
})
