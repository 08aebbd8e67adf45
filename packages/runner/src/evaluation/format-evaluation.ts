import type { Estimate, Metric } from '@sumo/rouge-oracle'
import { toJson } from '../files/json'
import { type CsvCell, formatCsv } from '../tables/csv'
import { groupBy } from '../tables/group-by'
import { formatTable, type Table } from '../tables/table'
import type { Evaluation, EvaluationRow } from './types'

/** The forms that a table can be written in. */
export type EvaluationFormat = 'text' | 'markdown' | 'latex' | 'csv' | 'json'

/** As in the papers, "ROUGE-L" is the summary-level one. */
const SHOWN: [Metric, string][] = [
  ['rouge1', 'ROUGE-1'],
  ['rouge2', 'ROUGE-2'],
  ['rougeLsum', 'ROUGE-L'],
]

const FEW_DOCUMENTS = 30

const percent = (share: number): string => (100 * share).toFixed(2)
export const roundedPercent = (share: number): number => Number((100 * share).toFixed(4))

export function showEstimate({ mean, low, high }: Estimate, documents: number): string {
  return documents > 1 ? `${percent(mean)} [${percent(low)}, ${percent(high)}]` : percent(mean)
}

export function intervalNote({ confidence, rows }: Evaluation): string {
  return rows.some(({ documents }) => documents > 1)
    ? `, with ${Number((100 * confidence).toPrecision(12))}% bootstrap intervals`
    : ''
}

function toTable(evaluation: Evaluation): Table {
  const { rows, sources, measure, baseline, test } = evaluation
  const level = Number((1 - evaluation.confidence).toPrecision(12))
  const cell = (row: EvaluationRow, metric: Metric): string => {
    const difference = row.difference?.[metric]
    const mark = !difference || difference.pValue >= level ? ' ' : difference.mean > 0 ? '↑' : '↓'
    return showEstimate(row[metric][measure], row.documents) + (baseline === undefined ? '' : ` ${mark}`)
  }
  const cells = (row: EvaluationRow): string[] => [
    sources.length === 1 ? sources[0] : row.source,
    row.system,
    String(row.documents),
    ...SHOWN.map(([metric]) => cell(row, metric)),
    row.words.toFixed(1),
  ]
  const bySeed = Object.entries(evaluation.rouge1BySeed ?? {}).map(
    ([system, means]) => `${system}: ${means.map(percent).join(', ')}`,
  )
  const testName = test === 'wilcoxon' ? "Wilcoxon's signed-rank test" : 'paired bootstrap'
  return {
    header: ['Source', 'System', 'Documents', ...SHOWN.map(([, title]) => title), 'Words'],
    nameColumns: 2,
    sections: [...groupBy(rows, ({ source }) => source).values()].map((section) => section.map(cells)),
    notes: [
      `Mean ${measure === 'f1' ? 'F1' : measure}${intervalNote(evaluation)}. ROUGE-L is summary-level (rougeLsum).`,
      ...(baseline === undefined
        ? []
        : [`↑ ↓ above or below ${baseline} at p < ${level} (${testName}, two-sided).`]),
      ...(rows.some(({ documents }) => documents < FEW_DOCUMENTS)
        ? [`On under ${FEW_DOCUMENTS} documents the bootstrap is overconfident.`]
        : []),
      ...(bySeed.length > 0 ? [`ROUGE-1 by seed. ${bySeed.join('; ')}.`] : []),
      `Signature: ${evaluation.signature}`,
    ],
  }
}

function toCsvRows({ rows, measure, signature }: Evaluation): CsvCell[][] {
  const columns = SHOWN.flatMap(([metric]) =>
    ['', '_low', '_high', '_difference', '_p'].map((end) => metric + end),
  )
  const figures = (row: EvaluationRow, metric: Metric): CsvCell[] => {
    const { mean, low, high } = row[metric][measure]
    const difference = row.difference?.[metric]
    return [
      ...[mean, low, high].map(roundedPercent),
      difference && roundedPercent(difference.mean),
      difference?.pValue,
    ]
  }
  return [
    ['source', 'system', 'documents', ...columns, 'words', 'sentences', 'signature'],
    ...rows.map((row) => [
      row.source,
      row.system,
      row.documents,
      ...SHOWN.flatMap(([metric]) => figures(row, metric)),
      ...[row.words, row.sentences].map((mean) => Number(mean.toFixed(2))),
      signature,
    ]),
  ]
}

/** The table, with its signature. Scores are percentages, except in JSON, which has every measure from 0 to 1. */
export async function formatEvaluation(
  evaluation: Evaluation,
  format: EvaluationFormat = 'text',
): Promise<string> {
  if (format === 'json')
    return `${toJson({ version: 1, ...evaluation, scoring: undefined, scores: undefined }, 2)}\n`
  return format === 'csv' ? formatCsv(toCsvRows(evaluation)) : formatTable(toTable(evaluation), format)
}
