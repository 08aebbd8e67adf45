import { createRandom } from '@sumo/internal/random'
import { loadKnapsackVectors } from '@sumo/internal/testing/knapsacks'
import { solveTreeKnapsack, type TreeKnapsackProblem } from '@sumo/tree-knapsack'
import { treeKnapsackToLp } from '@sumo/tree-knapsack/ilp'
import { installPeers, runPeer } from '../python'
import { compareTimes, printTable } from '../table'
import { measure } from '../timing'

const NODES = 300
const PROBLEMS_A_SHAPE = 4
const TOLERANCE = 1e-6

interface Reply {
  timed: { time: number; values: number[] }[]
  exact: number[]
  default: number[]
}

const random = createRandom(1)
const below = (limit: number): number => Math.floor(random() * limit)

const SHAPES: Record<string, (node: number) => number> = {
  'Any earlier head': (node) => below(node),
  'One of the five before': (node) => node - 1 - below(Math.min(node, 5)),
  Star: () => 0,
}

export async function run(): Promise<void> {
  installPeers(['highspy==1.15.1', 'numpy==2.4.6'])
  const vectors = loadKnapsackVectors()
  const workloads = Object.entries(SHAPES).map(([name, headOf]) => ({
    name,
    problems: Array.from({ length: PROBLEMS_A_SHAPE }, () => createProblem(headOf)),
  }))
  const peer = runPeer<Reply>('highs-knapsack.py', {
    timed: workloads.map(({ problems }) => problems.map(treeKnapsackToLp)),
    solved: vectors.map(treeKnapsackToLp),
  })

  console.log(
    `Time a problem of ${NODES} nodes, at 10% of their weight. Native HiGHS, gap 0, its model already loaded.\n`,
  )
  printTable(
    ['Tree', 'solveTreeKnapsack', 'HiGHS', 'Speed', 'Target'],
    workloads.map(({ name, problems }, index) => {
      const { time, values } = peer.timed[index]
      if (countWrong(solveAll(problems), values) > 0) throw new Error(`the solvers disagree on "${name}"`)
      return [
        name,
        ...compareTimes(measure(() => solveAll(problems)) / problems.length, time / problems.length, 50),
      ]
    }),
  )

  const answers = vectors.map(({ bestValue }) => bestValue)
  const wrong = [solveAll(vectors), peer.exact, peer.default].map((values) => countWrong(values, answers))
  printTable(
    ['', 'solveTreeKnapsack', 'HiGHS, gap 0 (the source of the answers)', 'HiGHS, default gap'],
    [['Vectors wrong', ...wrong.map((count) => `${count} of ${vectors.length}`)]],
  )
}

/** Weights like the word counts of clauses and sentences. */
function createProblem(headOf: (node: number) => number): TreeKnapsackProblem {
  const heads = Array.from({ length: NODES }, (_, node) => (node === 0 ? -1 : headOf(node)))
  const weights = heads.map(() => 1 + below(30))
  const capacity = Math.floor(weights.reduce((total, weight) => total + weight) / 10)
  return { heads, values: heads.map(() => 10 * random()), weights, capacity }
}

function solveAll(problems: TreeKnapsackProblem[]): number[] {
  return problems.map((problem) => solveTreeKnapsack(problem).value)
}

function countWrong(values: number[], answers: number[]): number {
  return values.filter((value, index) => !(Math.abs(value - answers[index]) <= TOLERANCE)).length
}
