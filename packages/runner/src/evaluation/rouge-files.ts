import { statSync } from 'node:fs'
import { type Predictions, readCorpusEntries, readDocument, readPredictions } from '@sumo/datasets'
import { checkOptionNames, nestedIn } from '@sumo/internal/options'
import type { BootstrapOptions, RougeOptions } from '@sumo/rouge-oracle'
import { toJson } from '../files/json'
import type { Corpus } from '../parallel/corpus'
import { formatCsv } from '../tables/csv'
import { formatTable } from '../tables/table'
import { evaluateLoaded } from './evaluate'
import { type EvaluationFormat, intervalNote, roundedPercent, showEstimate } from './format-evaluation'
import { PredictionFile } from './prediction-file'
import { MEASURES, METRICS } from './statistics'
import type { Evaluation } from './types'

/** Options of {@link rougeFiles}. */
export interface RougeFilesOptions extends BootstrapOptions {
  rouge?: RougeOptions
  /** Plain text files hold one summary a line, and not one summary with a sentence a line. */
  lines?: boolean
  /** The references' column, if it has an unusual name. */
  summaryField?: string
  /** The split of the corpus that holds the references. */
  split?: string
  /** Score the ids that the candidates and the references share. */
  common?: boolean
  onWarning?: (message: string) => void
}

const RECORD_FILE = /\.(jsonl?|ndjson|[ct]sv|parquet)(\.gz)?$/i
const CORPUS_FILE = /\.(story|tgz|tar(\.[gx]z)?)$/i
/** Few summaries have this many sentences, so such a file is more likely a list of summaries. */
const SUSPICIOUSLY_MANY_LINES = 20

async function readSummaries(
  path: string,
  { lines, summaryField, onWarning }: RougeFilesOptions,
): Promise<Predictions> {
  if (lines || RECORD_FILE.test(path)) return readPredictions(path, { summaryField })
  const { text } = await readDocument(path, { format: 'text' })
  if (text.split('\n').length > SUSPICIOUSLY_MANY_LINES) {
    onWarning?.(`${path}: scored as one summary; if it has one summary a line, use --lines`)
  }
  return { matchBy: 'position', summaries: [text] }
}

/** Whether its records hold documents with their references. Taken as plain summaries, the documents might be scored. */
async function isCorpus(path: string, { summaryField, split }: RougeFilesOptions): Promise<boolean> {
  // What is no file may be a folder, `path:test` or a fetched corpus's name.
  const isNoFile = path !== '-' && statSync(path, { throwIfNoEntry: false })?.isDirectory() !== false
  const cannotBeSummaries = isNoFile || split !== undefined || CORPUS_FILE.test(path)
  if (!cannotBeSummaries && !RECORD_FILE.test(path)) return false
  try {
    for await (const { example, skipped } of readCorpusEntries(path, { summaryField, split })) {
      if (skipped?.reason !== 'empty') return cannotBeSummaries || Boolean(example?.references.length)
    }
  } catch (error) {
    if (cannotBeSummaries) throw error
    // Reading it as summaries will say what is wrong, if anything is.
  }
  return cannotBeSummaries
}

/** The first file of references says which documents there are; the others must match it. */
async function readReferences([first, ...rest]: string[], options: RougeFilesOptions): Promise<Corpus> {
  for (const path of [first, ...rest]) {
    if (!(await isCorpus(path, options))) continue
    if (rest.length > 0) throw new Error(`${path}: is a corpus, so it must be the only file of references`)
    return readCorpusEntries(path, { summaryField: options.summaryField, split: options.split })
  }
  const { summaries } = await readSummaries(first, options)
  const others: PredictionFile[] = []
  for (const path of rest) others.push(new PredictionFile(path, await readSummaries(path, options)))
  const examples = [...summaries.entries()].map(([key, summary]) => {
    const id = typeof key === 'number' ? String(key + 1) : key
    const references = [summary, ...others.map((file) => file.take(id, true) ?? '')].filter(
      (text) => text.trim() !== '',
    )
    if (references.length === 0) throw new Error(`${first}: reference ${id} is empty`)
    return { id, text: '', references }
  })
  const mismatch = others.map((file) => file.mismatch()).find(Boolean)
  if (mismatch) throw new Error(mismatch)
  return examples
}

/** Scores a file of summaries against one or more files of references, and gives an evaluation with one row. */
export async function rougeFiles(
  candidates: string,
  references: string[],
  options: RougeFilesOptions = {},
): Promise<Evaluation> {
  checkOptionNames(
    'rougeFiles',
    options,
    ['rouge', 'lines', 'summaryField', 'split', 'common', 'onWarning', 'samples', 'confidence', 'seed'],
    nestedIn('rouge', ['flavor', 'stem', 'removeStopwords', 'maxWords']),
  )
  if (references.length === 0) throw new RangeError('rougeFiles: references must name at least one file')
  const file = new PredictionFile(
    candidates,
    await readSummaries(candidates, { ...options, summaryField: undefined }),
  )
  return evaluateLoaded(await readReferences(references, options), [{ name: candidates, file }], {
    ...options,
    jobs: 1,
    bySource: false,
    onSkip: ({ message }) => options.onWarning?.(`skipped ${message}`),
  })
}

/** Precision, recall and F1 of every metric, for the result of `rougeFiles`. */
export async function formatRouge(
  evaluation: Evaluation,
  format: EvaluationFormat = 'text',
): Promise<string> {
  const {
    rows: [row],
    signature,
  } = evaluation
  const { documents } = row
  if (format === 'json') {
    const byMetric = (pick: (estimate: typeof row.rouge1.f1) => unknown): object =>
      Object.fromEntries(
        METRICS.map((metric) => [
          metric,
          Object.fromEntries(MEASURES.map((measure) => [measure, pick(row[metric][measure])])),
        ]),
      )
    const intervals = byMetric(({ low, high }) => ({ low, high }))
    return `${toJson({ version: 1, signature, documents, ...byMetric(({ mean }) => mean), intervals }, 2)}\n`
  }
  if (format === 'csv') {
    const columns = MEASURES.flatMap((measure) => [measure, `${measure}_low`, `${measure}_high`])
    const figures = METRICS.map((metric) => {
      const estimates = MEASURES.flatMap((measure) => Object.values(row[metric][measure]).map(roundedPercent))
      return [metric, documents, ...estimates, signature]
    })
    return formatCsv([['metric', 'documents', ...columns, 'signature'], ...figures])
  }
  return formatTable(
    {
      header: ['Metric', 'Precision', 'Recall', 'F1'],
      sections: [
        METRICS.map((metric) => [
          metric,
          ...MEASURES.map((measure) => showEstimate(row[metric][measure], documents)),
        ]),
      ],
      notes: [
        `${documents === 1 ? 'One summary' : `Means of ${documents} summaries`}${intervalNote(evaluation)}. Papers' "ROUGE-L" is rougeLsum.`,
        `Signature: ${signature}`,
      ],
    },
    format,
  )
}
