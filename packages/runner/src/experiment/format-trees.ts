import type { Estimate } from '@sumo/rouge-oracle'
import type { EvaluationFormat } from '../evaluation/format-evaluation'
import { toJson } from '../files/json'
import { formatCsv } from '../tables/csv'
import { formatTable } from '../tables/table'
import type { TreeEvaluation, TreeMeasure } from './tree-experiment'

const COLUMNS: { measure: TreeMeasure | 'dangling'; title: string; scale: number; hasInterval?: true }[] = [
  { measure: 'projective', title: 'Projective %', scale: 100, hasInterval: true },
  { measure: 'height', title: 'Height', scale: 1, hasInterval: true },
  { measure: 'agreement', title: 'Edge agreement %', scale: 100, hasInterval: true },
  { measure: 'busiestHead', title: 'Busiest head %', scale: 100 },
  { measure: 'previous', title: 'Previous %', scale: 100 },
  { measure: 'roots', title: 'Roots %', scale: 100 },
  { measure: 'dangling', title: 'Dangling %', scale: 100, hasInterval: true },
]

const boundsOf = (estimate?: Estimate): number[] =>
  estimate ? [estimate.mean, estimate.low, estimate.high] : []

/** The table of a tree experiment. CSV and JSON have shares from 0 to 1, and every interval. */
export async function formatTreeEvaluation(
  evaluation: TreeEvaluation,
  format: EvaluationFormat = 'text',
): Promise<string> {
  const { against, scheme = 'hirao', documents, seeds, rows } = evaluation
  const columns = COLUMNS.filter(({ measure }) => rows.some((row) => row[measure]))
  if (format === 'json') return `${toJson({ version: 1, ...evaluation }, 2)}\n`
  if (format === 'csv') {
    return formatCsv([
      ['system', ...columns.flatMap(({ measure }) => [measure, `${measure}_low`, `${measure}_high`])],
      ...rows.map((row) => [
        row.system,
        ...columns.flatMap(({ measure }): (number | string)[] =>
          row[measure] ? boundsOf(row[measure]) : ['', '', ''],
        ),
      ]),
    ])
  }
  const cells = (row: TreeEvaluation['rows'][number]): string[] =>
    columns.map(({ measure, scale, hasInterval }) => {
      const [mean = '', low, high] = boundsOf(row[measure]).map((value) => (scale * value).toFixed(1))
      return mean && hasInterval ? `${mean} [${low}, ${high}]` : mean
    })
  const pooled = rows.map((row) => `${row.system} ${(100 * (row.pooledAgreement ?? NaN)).toFixed(1)}`)
  return formatTable(
    {
      header: ['System', ...columns.map(({ title }) => title)],
      sections: [rows.map((row) => [row.system, ...cells(row)])],
      notes: [
        `Means over ${documents} documents and seeds ${seeds.join(', ')}, with 95% bootstrap intervals. A root has height 1.`,
        `Agreement is with the ${against === 'gold' ? 'gold' : "parser's"} ${scheme} trees over sentences, root edges included. The next three columns are shares of a document's sentences: on its busiest head, on the sentence before, and on none.`,
        ...(rows[0]?.pooledAgreement === undefined
          ? []
          : [`Agreement over all sentences together: ${pooled.join('; ')}.`]),
      ],
    },
    format,
  )
}
