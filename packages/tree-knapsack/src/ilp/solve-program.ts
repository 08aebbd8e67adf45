import { describe } from '@sumo/internal/arc-scores'
import { checkObject } from '../problem'
import { formatLp } from './lp-format'
import { atMost, type Program, type Row, satisfies, type Term } from './program'

/** The part of a loaded `highs` module that is used here. */
export interface HighsSolver {
  solve(problem: string, options?: object): { Status: string; Columns: Record<string, object> }
}

/** How to run the solver. */
export interface IlpOptions {
  /** Throw if no selection is proved best within this many seconds. Default: 60. `Infinity` waits. */
  timeLimit?: number
  /** A `highs` module that you loaded, as a browser must, to say where its WebAssembly file is. */
  highs?: HighsSolver
}

const SETTINGS = { output_flag: false, mip_rel_gap: 0, mip_abs_gap: 0, mip_feasibility_tolerance: 1e-9 }

// HiGHS's tolerances are absolute, so the objective and each row are brought near these sizes.
const OBJECTIVE_SIZE = 2 ** 10
const ROW_SIZE = 1

let loaded: Promise<HighsSolver> | undefined

/** The choices that are 1 in a best solution, in rising order. */
export async function solveProgram(caller: string, program: Program, options: IlpOptions): Promise<number[]> {
  checkObject(caller, options, 'an object of options')
  const { timeLimit = 60 } = options
  if (typeof timeLimit !== 'number' || !(timeLimit > 0)) {
    throw new RangeError(
      `${caller}: timeLimit must be a number of seconds above 0, got ${describe(timeLimit)}`,
    )
  }
  const highs = options.highs ?? (await loadHighs(caller))
  const { choices } = program
  const hardRows = program.rows.filter(({ terms }) => terms.every(([variable]) => variable < choices))
  const scaled = { choices, objective: scaleObjective(program.objective), rows: program.rows.map(scaleRow) }
  const deadline = performance.now() + 1000 * timeLimit
  for (let seconds = timeLimit; seconds > 0; seconds = (deadline - performance.now()) / 1000) {
    const { Status, Columns } = highs.solve(formatLp(scaled), {
      ...SETTINGS,
      time_limit: Math.min(seconds, 1e9),
    })
    if (Status === 'Time limit reached') break
    if (Status === 'Infeasible') throw new RangeError(`${caller}: no selection meets the constraints`)
    if (Status !== 'Optimal') throw new Error(`${caller}: HiGHS stopped with the status "${Status}"`)
    const isSelected = (choice: number): boolean => (Columns[`x${choice}`] as { Primal: number }).Primal > 0.5
    // Within its tolerances HiGHS may overstep a row, by whole units when the weights are vast.
    const broken = hardRows.find((row) => !satisfies(row, isSelected))
    if (broken === undefined) return Array.from({ length: choices }, (_, choice) => choice).filter(isSelected)
    scaled.rows.push(ruleOut(`cut_${scaled.rows.length}`, broken, isSelected))
  }
  throw new Error(`${caller}: no selection was proved best within the timeLimit of ${timeLimit} s`)
}

async function loadHighs(caller: string): Promise<HighsSolver> {
  try {
    return await (loaded ??= import('highs').then((module) => module.default()))
  } catch (cause) {
    loaded = undefined
    const reason = String(cause instanceof Error ? cause.message : cause).split('\n')[0]
    throw new Error(`${caller}: needs the optional package "highs" (npm install highs): ${reason}`, { cause })
  }
}

/** A row that demands a change to at least one choice that takes `broken` towards its bound. */
function ruleOut(name: string, broken: Row, isSelected: (choice: number) => boolean): Row {
  const total = broken.terms.reduce((sum, [choice, factor]) => sum + (isSelected(choice) ? factor : 0), 0)
  const excess = total > broken.max ? 1 : -1
  const terms = broken.terms
    .map(([choice, factor]): Term => [choice, Math.sign(factor) * excess])
    .filter(([choice, sign]) => sign === (isSelected(choice) ? 1 : -1))
  return atMost(name, terms, terms.filter(([choice]) => isSelected(choice)).length - 1)
}

/** Sized by the largest gain, or else the smallest loss: a huge penalty must not shrink the rest out of sight. */
function scaleObjective(objective: number[]): number[] {
  const gain = objective.reduce((largest, value) => Math.max(largest, value), 0)
  const loss = objective.reduce(
    (smallest, value) => (value < 0 ? Math.min(smallest, -value) : smallest),
    Infinity,
  )
  const factor = scaleFactor(gain || loss, OBJECTIVE_SIZE)
  return objective.map((value) => Math.max(value * factor, -1e15))
}

function scaleRow({ name, terms, min, max }: Row): Row {
  const largest = terms.reduce((most, [, coefficient]) => Math.max(most, Math.abs(coefficient)), 0)
  const factor = scaleFactor(largest, ROW_SIZE)
  // No sum gets this far, and HiGHS refuses a lower bound that it reads as infinite.
  const reach = 2 * ROW_SIZE * terms.length + 1
  return {
    name,
    terms: terms.map(([variable, coefficient]) => [variable, coefficient * factor]),
    min: Math.min(min * factor, reach),
    max: Math.max(max * factor, -reach),
  }
}

/** The power of two, which rounds nothing, that brings `magnitude` closest to `size`. */
function scaleFactor(magnitude: number, size: number): number {
  if (magnitude === 0 || magnitude === Infinity) return 1
  return 2 ** Math.min(Math.round(Math.log2(size) - Math.log2(magnitude)), 1023)
}
