// The systems and findings of Yoshida et al. (2014), which `sumo discourse evaluate --paper` tests.
import { pairedBootstrap, wilcoxon } from '@sumo/rouge-oracle'

/** The names of the paper's systems. */
export const SYSTEMS = {
  gold: 'TKP-GOLD',
  plain: 'TKP-DIS-DEP',
  depth: 'TKP-DIS-DEP-LOSS',
  hilda: 'TKP-HILDA',
  marcuGold: 'Marcu, gold tree',
  marcu: 'Marcu, HILDA tree',
  knapsack: 'Knapsack',
  coverage: 'Coverage',
  lead: 'LEAD',
} as const

export const WORD_VALUES = ['tf', 'log-tf'] as const

export type Measure = 'rouge1' | 'rouge2' | 'overlap' | 'rootAccuracy' | 'dependencyAccuracy'

interface Finding {
  claim: string
  /** The difference that the paper reports, where it gives one. */
  published: string
  system: string
  baseline: string
  measure: Measure
  /** The claim is that the two are level, not that the system is ahead. */
  isLevel?: boolean
}

const SIGNIFICANCE = 0.05
/** Two systems are level when the interval of their difference lies within this of zero. */
const LEVEL = 0.02

const { gold, plain, depth, hilda, marcu, knapsack, coverage, lead } = SYSTEMS
const finding = (
  claim: string,
  published: string,
  system: string,
  baseline: string,
  measure: Measure = 'rouge1',
): Finding => {
  return { claim, published, system, baseline, measure }
}
const FINDINGS: Finding[] = [
  finding('Gold trees beat HILDA trees, ROUGE-1', '+.037', gold, hilda),
  finding('DIS-DEP beats HILDA, ROUGE-1', '+.035', plain, hilda),
  finding('DIS-DEP beats HILDA, ROUGE-2', '+.016', plain, hilda, 'rouge2'),
  { ...finding('DIS-DEP is level with gold trees, ROUGE-1', '-.002', plain, gold), isLevel: true },
  finding('The depth loss helps, ROUGE-1', '+.004', depth, plain),
  finding('The depth loss helps, ROUGE-2', '+.012', depth, plain, 'rouge2'),
  finding('DIS-DEP beats HILDA, F-value', '+.117', plain, hilda, 'overlap'),
  finding('DIS-DEP beats HILDA, root accuracy', '+.200', plain, hilda, 'rootAccuracy'),
  finding('DIS-DEP beats HILDA, DAS', '+.251', plain, hilda, 'dependencyAccuracy'),
  ...Object.entries({ Marcu: marcu, 'the knapsack': knapsack, coverage, LEAD: lead }).map(
    ([label, baseline]) => finding(`TKP-HILDA beats ${label}, ROUGE-1`, 'cited', hilda, baseline),
  ),
]

/** `0.321` as `.321`, as the paper prints it. */
export const decimal = (value: number): string => value.toFixed(3).replace('0.', '.')

export const formatP = (pValue: number): string => (pValue < 0.001 ? '<.001' : decimal(pValue))

function judge({ isLevel }: Finding, system: number[], baseline: number[]): string[] {
  const { mean, low, high } = pairedBootstrap(system, baseline)
  const { pValue } = wilcoxon(system, baseline)
  const differs = pValue < SIGNIFICANCE
  let verdict = mean > 0 ? (differs ? 'holds' : 'not shown') : 'does not hold'
  if (isLevel) verdict = low > -LEVEL && high < LEVEL ? 'holds' : differs ? 'does not hold' : 'not shown'
  return [verdict, `${mean < 0 ? '' : '+'}${decimal(mean)} (p ${formatP(pValue)})`]
}

/** Each of the paper's findings, tested on these scores with both word values. */
export function findingsTable(scoresOf: (system: string, value: string, measure: Measure) => number[]): {
  header: string[]
  sections: string[][][]
  notes: string[]
} {
  const cells = FINDINGS.map((claim) => {
    const verdicts = WORD_VALUES.flatMap((value) => {
      const [system, baseline] = [claim.system, claim.baseline].map((name) =>
        scoresOf(name, value, claim.measure),
      )
      return judge(claim, system, baseline)
    })
    return [claim.claim, claim.published, ...verdicts]
  })
  return {
    header: ['Finding', 'Paper', ...WORD_VALUES.flatMap((value) => [`With ${value}`, 'Difference'])],
    sections: [cells],
    notes: [
      `Holds: ahead with p below ${SIGNIFICANCE} or, for "level", a 95% interval within ${LEVEL} of zero. Does not hold: not ahead or, for "level", different with p below ${SIGNIFICANCE}. Not shown: the documents are too few to tell.`,
      "The paper's own ROUGE differences were not significant; those in its Table 2 were. It cites the last four findings from Hirao et al. (2013).",
    ],
  }
}
