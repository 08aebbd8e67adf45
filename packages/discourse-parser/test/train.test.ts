import { statSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { readTreebank } from '@sumo/datasets'
import {
  loadBundledModel,
  parseDiscourse,
  parseRstTree,
  readDiscourseModel,
  serializeDiscourseModel,
  toDependencies,
  type DiscourseModel,
} from '@sumo/discourse-parser'
import { loadDiscourseModel } from '@sumo/discourse-parser/node'
import { trainDependencyParser, trainDiscourseModel } from '@sumo/discourse-parser/train'
import { scratchFolder } from '@sumo/internal/testing/articles'
import { writeMadeUpGum } from '@sumo/internal/testing/treebank'
import { afterAll, describe, expect, it } from 'vitest'

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
const gum = writeMadeUpGum(scratchFolder(afterAll))
const training = await readTreebank(gum, { splits: ['train'] })
const unseen = await readTreebank(gum, { splits: ['test'] })
const options = { schemes: ['hirao'], tableBits: 13 } as const
const model = await trainDiscourseModel(training, options)

async function expectGoldTrees(candidate: DiscourseModel) {
  for (const { text, tree, edus } of unseen) {
    const { heads, relations } = toDependencies(tree)
    const { units } = await parseDiscourse(text, { model: candidate })
    expect(units).toMatchObject(
      edus.map((edu, index) => ({ ...edu, head: heads[index], relation: relations[index] })),
    )
    expect(toDependencies(await parseRstTree(text, { model: candidate })).heads).toEqual(heads)
  }
}

describe('training', () => {
  it('learns to segment, attach and label the raw text of unseen documents', () => expectGoldTrees(model))

  it('learns with the depth loss too, to other weights', async () => {
    const [plain, depth] = await Promise.all(
      (['plain', 'depth'] as const).map((loss) => trainDependencyParser(training, { loss, tableBits: 13 })),
    )
    expect(depth.arcs).not.toEqual(plain.arcs)
    await expectGoldTrees({ ...model, parsers: [depth] })
  })

  it('gives the same model for the same seed, and another for another', async () => {
    const saved = serializeDiscourseModel(model)
    expect(serializeDiscourseModel(await trainDiscourseModel(training, options)) === saved).toBe(true)
    expect((await trainDiscourseModel(training, { ...options, seed: 2 })).segmenter).not.toEqual(
      model.segmenter,
    )
  })

  it('takes over the bundled syntax parser for a treebank without syntax', async () => {
    const bare = await trainDiscourseModel(
      training.map((example) => ({ ...example, syntax: undefined })),
      options,
    )
    expect(bare.syntax === (await loadBundledModel()).syntax).toBe(true)
    await expectGoldTrees(bare)
  })

  it('refuses no documents, and bad options', async () => {
    await expect(trainDiscourseModel([])).rejects.toThrow('none of the 0 documents')
    await expect(trainDiscourseModel(training, { epochs: 0 })).rejects.toThrow('epochs must be')
  })
})

describe('saved models', () => {
  const saved = serializeDiscourseModel(model)

  it('come back exactly', () => expect(readDiscourseModel(new TextEncoder().encode(saved))).toEqual(model))

  it('of format version 1 still parse', async () =>
    expectGoldTrees(await loadDiscourseModel(pathOf('fixtures/version-1'))))

  it.each([
    [saved.replace('"version":1', '"version":2'), 'm.json: has format version 2'],
    [saved.slice(0, 1000), 'm.json: not a discourse model, or cut off'],
    [saved.replace('"segmenter":"', '"segmenter":"AAAA'), 'm.json: "segmenter" is missing or damaged'],
    ['null', 'm.json: not a discourse model'],
  ])('are refused when newer or damaged (%#)', (source, message) => {
    expect(() => readDiscourseModel(source, 'm.json')).toThrow(message)
  })

  it('are looked for by name', async () => {
    await expect(loadDiscourseModel(gum)).rejects.toThrow('discourse-model.json: no such file')
  })

  it('include the bundled one, within 5 MB and free of non-commercial texts', async () => {
    expect(statSync(pathOf('../models/gum/discourse-model.json')).size).toBeLessThanOrEqual(5_000_000)
    const { genres, nonCommercial } = (await loadBundledModel()).training
    expect(nonCommercial).toBe(false)
    expect(genres.filter((genre) => /essay|fiction|letter|podcast|reddit|whow/.test(genre))).toEqual([])
  })
})
