import { readTreebank } from '@sumo/datasets'
import type { Scheme } from '@sumo/discourse-parser'
import type { TreeExample } from '@sumo/sumo/train'
import { sentencesOf, type DiscourseExample } from '@sumo/text'
import { type Antecedents, findAntecedents, nearestNeeds } from './dangling'

/** `needs` and `antecedents` are there if the treebank has coreference. */
export type SentenceTree = TreeExample & { antecedents?: Antecedents }

/** One split of a treebank. A sentence's head is the sentence that holds the parent of its topmost EDU. */
export async function readSentenceTrees(
  path: string,
  split: DiscourseExample['split'],
  { commercial = false, scheme = 'li' }: { commercial?: boolean; scheme?: Scheme } = {},
): Promise<SentenceTree[]> {
  const { toDependencies, toSentenceTree } = await import('@sumo/discourse-parser')
  const examples = await readTreebank(path, { splits: [split], commercial })
  if (examples.length === 0)
    throw new Error(
      `${path}: has no ${commercial ? 'openly licensed ' : ''}documents in the split "${split}"`,
    )
  return examples.map((example) => {
    const { id, source, text, blocks, references, edus, tree, mentions } = example
    const sentences = sentencesOf(example).map(({ start, end }) => ({ start, end }))
    const sentenceOfEdu = edus.map((edu) =>
      sentences.findLastIndex(({ start }, at) => at === 0 || start <= edu.start),
    )
    const { heads } = toSentenceTree(toDependencies(tree, scheme), sentenceOfEdu, sentences.length)
    const antecedents = mentions && findAntecedents({ ...example, mentions })
    const needs = antecedents && nearestNeeds(antecedents)
    return { id, source, text, blocks, sentences, references, heads, needs, antecedents }
  })
}

/** The training trees of a model that reads in rounds, exactly as version-1 checkpoints have hashed them: hirao heads, with no needs or speakers. */
export async function readVersion1Trees(path: string, commercial?: boolean): Promise<TreeExample[]> {
  const trees = await readSentenceTrees(path, 'train', { commercial, scheme: 'hirao' })
  return trees.map(({ id, source, text, blocks, sentences, references, heads }) => {
    const plain = blocks?.map(({ kind, start, end }) => ({ kind, start, end }))
    return { id, source, text, blocks: plain, sentences, references, heads }
  })
}
