import { join } from 'node:path'
import { evaluate, formatEvaluation, mergeScores, writeScores } from '@sumo/runner'
import { expect, it } from 'vitest'
import { newFile, newFolder } from './support'

const sentences = ['Quite so.', 'The ferry stops in May.', 'Tickets cost two euros.', 'Quite so.']
const text = sentences.join(' ')
const corpus = [
  { id: 'a', text, references: [], query: 'When?', evidence: [sentences[1]] },
  { id: 'b', text, references: [], query: 'How much?', evidence: sentences.slice(2) },
]
const found = ({ scores }) => scores.map(({ evidence }) => [evidence.top, evidence.kept])

it('scores evidence by position, with no reference', async () => {
  const evaluation = await evaluate(corpus, { systems: [{ method: 'lead' }], sentences: 3, jobs: 1 })
  // The first "Quite so." is not the one that answers.
  expect(found(evaluation)).toEqual([
    [0, 1],
    [0, 0.5],
  ])
  const table = await formatEvaluation(evaluation)
  expect(table).toMatch(/Top is evidence +Evidence kept/)
  expect(table).toMatch(/lead +2 +0\.00 .* 75\.00/)
  expect(table).not.toContain('ROUGE-1')
})

it("gives a method of one's own the question, and looks the lines of a prediction file up", async () => {
  const asked = {
    name: 'asked',
    summarize: ({ query, evidence }) => (evidence ? [] : query === 'When?' ? [1] : [2]),
  }
  const predictions = newFile('theirs.txt', `${sentences[1]}\nIt is free.\n`)
  expect(found(await evaluate(corpus, { systems: [asked, { predictions }], jobs: 1 }))).toEqual([
    [1, 1],
    [1, 1],
    [1, 0.5],
    [0, 0],
  ])
})

it('takes ROUGE over the documents that have a reference, in saved scores too', async () => {
  const mixed = [...corpus, { id: 'c', text, references: [sentences[0]] }]
  const systems = [{ method: 'lead' as const }, { name: 'second', summarize: () => [1] }]
  const evaluation = await evaluate(mixed, { systems, sentences: 1, jobs: 1 })
  const [lead, second] = evaluation.rows
  expect([lead.documents, lead.unreferenced, lead.rouge1.f1.mean]).toEqual([3, 2, 1])
  expect(second.evidence).toMatchObject({
    documents: 2,
    top: { mean: 0.5 },
    difference: { top: { mean: 0.5 } },
  })
  const path = join(newFolder(), 'scores.jsonl')
  await writeScores(path, evaluation)
  expect((await mergeScores([path])).rows).toEqual(evaluation.rows)
})

it('says so when evidence is not in the text', async () => {
  const warnings = []
  const options = {
    systems: [{ method: 'lead' as const }],
    jobs: 1,
    onWarning: (text) => warnings.push(text),
  }
  await evaluate([{ ...corpus[0], evidence: [sentences[1], 'Never said.'] }], options)
  expect(warnings.join()).toContain('Some of the evidence is not in the text')
  await expect(evaluate([{ ...corpus[0], evidence: ['Never said.'] }], options)).rejects.toThrow(
    'document a: has no reference summary, and its evidence is not in its text',
  )
})
