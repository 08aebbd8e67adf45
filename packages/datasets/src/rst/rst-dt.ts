import { splitSentences, unwrap, type Block, type DiscourseExample, type Range } from '@sumo/text'
import { FileError } from '@sumo/internal/file-error'
import { listCorpusFiles, type CorpusFile } from './corpus-files'
import { parseDis } from './dis'
import { idOf } from './read-files'

/** A tree of the main corpus; the 53 second annotations lie outside these two folders. */
export const TREE_FILE = /(^|\/)(?<folder>TRAINING|TEST)\/[^/]+\.dis$/i

export function isRstDt(files: CorpusFile[]): boolean {
  return files.some(({ path }) => TREE_FILE.test(path))
}

/** Reads RST-DT. With summaries, the documents that have one are the test set, as in Yoshida et al. (2014). */
export async function readRstDt(files: CorpusFile[], summaryFolder?: string): Promise<DiscourseExample[]> {
  const summaryFiles = summaryFolder === undefined ? [] : await listCorpusFiles(summaryFolder)
  const examples: DiscourseExample[] = []
  for (const file of files) {
    const folder = TREE_FILE.exec(file.path)?.groups?.folder
    if (!folder) continue
    const id = idOf(file.base)
    const { tree, endsParagraph } = parseDis(await file.read(), file.name)
    const references: string[] = []
    for (const summary of summaryFiles.filter(({ base }) => base.split(/[.-]/)[0] === id)) {
      const sentences = splitSentences(await summary.read())
      references.push(sentences.map(({ text }) => unwrap(text)).join('\n'))
    }
    const isTest = summaryFolder === undefined ? folder.toUpperCase() === 'TEST' : references.length > 0
    const split = isTest ? 'test' : 'train'
    examples.push({ id, split, nonCommercial: true, references, tree, ...layOut(tree.edus, endsParagraph) })
  }
  if (summaryFolder !== undefined && examples.every(({ references }) => references.length === 0)) {
    throw new FileError(summaryFolder, `no file is named after a document, as ${examples[0].id}.txt would be`)
  }
  return examples
}

function layOut(texts: string[], endsParagraph: boolean[]): { text: string; blocks: Block[]; edus: Range[] } {
  let text = ''
  const blocks: Block[] = []
  const edus = texts.map((edu, index) => {
    if (index > 0) text += endsParagraph[index - 1] ? '\n\n' : ' '
    const start = text.length
    if (index === 0 || endsParagraph[index - 1]) blocks.push({ kind: 'paragraph', start, end: start })
    text += edu
    blocks[blocks.length - 1].end = text.length
    return { start, end: text.length }
  })
  return { text, blocks, edus }
}
