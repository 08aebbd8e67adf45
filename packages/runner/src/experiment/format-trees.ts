import type { EvaluationFormat } from '../evaluation/format-evaluation'
import { toJson } from '../files/json'
import { formatCsv } from '../tables/csv'
import { formatTable } from '../tables/table'
import type { TreeEvaluation, TreeMeasure } from './tree-experiment'

const COLUMNS: { measure: TreeMeasure; title: string; scale: number; hasInterval?: true }[] = [
  { measure: 'projective', title: 'Projective %', scale: 100, hasInterval: true },
  { measure: 'height', title: 'Height', scale: 1, hasInterval: true },
  { measure: 'agreement', title: 'Edge agreement %', scale: 100, hasInterval: true },
  { measure: 'busiestHead', title: 'Busiest head %', scale: 100 },
  { measure: 'previous', title: 'Previous %', scale: 100 },
  { measure: 'roots', title: 'Roots %', scale: 100 },
]

/** The table of a tree experiment. CSV and JSON have shares from 0 to 1, and every interval. */
export async function formatTreeEvaluation(
  evaluation: TreeEvaluation,
  format: EvaluationFormat = 'text',
): Promise<string> {
  const { against, documents, seeds, rows } = evaluation
  if (format === 'json') return `${toJson({ version: 1, ...evaluation }, 2)}\n`
  if (format === 'csv') {
    return formatCsv([
      ['system', ...COLUMNS.flatMap(({ measure }) => [measure, `${measure}_low`, `${measure}_high`])],
      ...rows.map((row) => [
        row.system,
        ...COLUMNS.flatMap(({ measure }) => [row[measure].mean, row[measure].low, row[measure].high]),
      ]),
    ])
  }
  const cells = (row: TreeEvaluation['rows'][number]): string[] =>
    COLUMNS.map(({ measure, scale, hasInterval }) => {
      const [mean, low, high] = (['mean', 'low', 'high'] as const).map((key) =>
        (scale * row[measure][key]).toFixed(1),
      )
      return hasInterval ? `${mean} [${low}, ${high}]` : mean
    })
  return formatTable(
    {
      header: ['System', ...COLUMNS.map(({ title }) => title)],
      sections: [rows.map((row) => [row.system, ...cells(row)])],
      notes: [
        `Means over ${documents} documents and seeds ${seeds.join(', ')}, with 95% bootstrap intervals. A root has height 1.`,
        `Agreement is with the ${against === 'gold' ? 'gold' : "parser's"} hirao trees over sentences, root edges included. The last three columns are shares of a document's sentences: on its busiest head, on the sentence before, and on none.`,
      ],
    },
    format,
  )
}
