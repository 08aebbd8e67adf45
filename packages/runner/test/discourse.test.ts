import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '@sumo/internal/testing/articles'
import { writeMadeUpGum } from '@sumo/internal/testing/treebank'
import {
  evaluateDiscourse,
  formatDiscourseEvaluation,
  trainDiscourse,
  type DiscourseEvaluation,
} from '@sumo/runner'
import { afterAll, describe, expect, it } from 'vitest'

const folder = scratchFolder(afterAll)
const gum = writeMadeUpGum(join(folder, 'gum'))
const [model, page] = [join(folder, 'model'), join(folder, 'results.md')]
writeFileSync(page, 'Before $&\n<!-- discourse:start -->\nstale\n<!-- discourse:end -->\nAfter\n')
const record = await trainDiscourse(gum, model, { commercial: true, tableBits: 13 })
const evaluation = await evaluateDiscourse(gum, { model, paper: true, epochs: 3, update: page })

it('trains on the training split, without its non-commercial texts', () => {
  expect(record).toMatchObject({ documents: 9, genres: ['news'], nonCommercial: false })
})

describe('on a treebank that the parsers learn perfectly', () => {
  it('scores them 1, and the baselines less', () => {
    for (const { name, uas, las, rootAccuracy } of evaluation.parsers) {
      if (name.includes('previous')) expect(uas.high).toBeLessThan(0.6)
      else expect([uas.mean, las, rootAccuracy], name).toEqual([1, 1, 1])
    }
    const [sentences, raw] = evaluation.segmenters
    expect([sentences.precision, raw.f1]).toEqual([1, 1])
    expect(sentences.recall).toBeLessThan(0.8)
  })

  it('gives every parsed tree the summaries of the gold tree', () => {
    const parsed = evaluation.summarizers.filter(({ overlap }) => overlap)
    expect(parsed).toHaveLength(6)
    for (const row of parsed) {
      const { rouge1, rouge2 } = evaluation.summarizers.find(
        ({ name, value }) => name === 'TKP-GOLD' && value === row.value,
      )!
      const ones = [1, 1, 1, 1]
      expect(row).toMatchObject({
        rouge1,
        rouge2,
        overlap: ones,
        rootAccuracy: ones,
        dependencyAccuracy: ones,
      })
    }
  })
})

it('replaces only what stands between the markers', async () => {
  const tables = await formatDiscourseEvaluation(evaluation, 'markdown')
  expect(readFileSync(page, 'utf8')).toBe(
    `Before $&\n<!-- discourse:start -->\n\n${tables}\n<!-- discourse:end -->\nAfter\n`,
  )
  await expect(evaluateDiscourse(gum, { update: join(gum, 'splits/dev.txt') })).rejects.toThrow(
    'needs the lines',
  )
})

it("judges the paper's findings by the scores", async () => {
  const levels: Record<string, number> = {
    'TKP-GOLD': 0.5,
    'TKP-DIS-DEP': 0.3,
    'TKP-DIS-DEP-LOSS': 0.3,
    LEAD: 0.4,
  }
  const summarizers = evaluation.summarizers.map((row) => {
    const wobble = (index: number) => (row.name.endsWith('LOSS') ? (index % 2 ? -0.02 : 0.021) : 0)
    const scores = Array.from({ length: 12 }, (_, index) => (levels[row.name] ?? 0.2) + wobble(index))
    return { ...row, rouge1: scores }
  })
  const text = await formatDiscourseEvaluation({ ...evaluation, summarizers } satisfies DiscourseEvaluation)
  expect(text).toMatch(/DIS-DEP beats HILDA, ROUGE-1 +\+\.035 +holds +\+\.100/)
  expect(text).toMatch(/level with gold trees, ROUGE-1 +-\.002 +does not hold +-\.200/)
  expect(text).toMatch(/depth loss helps, ROUGE-1 +\+\.004 +not shown/)
  expect(text).toMatch(/beats LEAD, ROUGE-1 +cited +does not hold +-\.200/)
})
