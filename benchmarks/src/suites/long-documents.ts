import { tokenize } from '@sumo/rouge-oracle'
import { lead } from '@sumo/selection'
import { summarize } from '@sumo/sumo'
import { splitSentences, type Example } from '@sumo/text'
import { formatRouge, readData, textRank } from '../summarizers'
import { printTable } from '../table'

const SENTENCES = 5

/** SciSummNet's references copy from the abstract, which would hand the task to LEAD. */
function withoutCopies(example: Example): Example {
  const words = (text: string): string => ` ${tokenize(text, { stem: false }).join(' ')} `
  const reference = words(example.references.join(' '))
  const kept = splitSentences(example.text).filter(({ text }) => !reference.includes(words(text)))
  return { ...example, text: kept.map(({ text }) => text).join('\n\n') }
}

export async function run(): Promise<void> {
  const examples = (await readData('scisummnet/test.jsonl.gz'))?.map(withoutCopies)
  if (!examples) return
  const methods: Record<string, (text: string) => string | Promise<string>> = {
    SUMO: async (text) => (await summarize(text, { sentences: SENTENCES })).summary,
    LEAD: (text) => lead(text, { sentences: SENTENCES }).summary,
    'ts-textrank': textRank(SENTENCES),
  }
  const rows: (string | number)[][] = []
  for (const [name, method] of Object.entries(methods)) {
    const summaries: string[] = []
    for (const { text } of examples) summaries.push(await method(text))
    rows.push([
      name,
      formatRouge(summaries, examples),
      Math.round(summaries.join(' ').split(/\s+/).length / examples.length),
    ])
  }
  printTable([`${examples.length} papers, ${SENTENCES} sentences`, 'ROUGE-1 / 2 / L', 'words'], rows)
}
