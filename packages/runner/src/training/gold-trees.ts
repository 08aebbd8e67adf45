import { readTreebank } from '@sumo/datasets'
import type { TreeExample } from '@sumo/sumo/train'
import { sentencesOf, type DiscourseExample } from '@sumo/text'

/** One split of a treebank, each document with its `hirao` tree over sentences, and no other annotation. */
export async function readSentenceTrees(
  path: string,
  split: DiscourseExample['split'],
  commercial = false,
): Promise<TreeExample[]> {
  const { toDependencies, toSentenceTree } = await import('@sumo/discourse-parser')
  const examples = await readTreebank(path, { splits: [split], commercial })
  if (examples.length === 0)
    throw new Error(
      `${path}: has no ${commercial ? 'openly licensed ' : ''}documents in the split "${split}"`,
    )
  return examples.map((example) => {
    const { id, source, text, blocks, references, edus, tree } = example
    const sentences = sentencesOf(example).map(({ start, end }) => ({ start, end }))
    const sentenceOfEdu = edus.map((edu) =>
      Math.max(
        0,
        sentences.findLastIndex(({ start }) => start <= edu.start),
      ),
    )
    const { heads } = toSentenceTree(toDependencies(tree, 'hirao'), sentenceOfEdu, sentences.length)
    return { id, source, text, blocks, sentences, references, heads }
  })
}
