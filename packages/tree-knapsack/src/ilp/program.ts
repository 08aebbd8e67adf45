import { describe } from '@sumo/internal/checks'

/** `min ≤ Σ coefficient · x[index] ≤ max`, where `x[index]` is 1 if that node or item is selected and else 0. */
export interface LinearConstraint {
  terms: readonly (readonly [index: number, coefficient: number])[]
  min?: number
  max?: number
}

export type Term = [variable: number, coefficient: number]

export interface Row {
  name: string
  terms: Term[]
  min: number
  max: number
}

/** A maximisation over `choices` binary variables, x0, x1, …, and after them y0, y1, … between 0 and 1. */
export interface Program {
  choices: number
  objective: number[]
  rows: Row[]
  /** How many more variables, z0, z1, …, follow: whole numbers from 0 up, with no part in the objective. */
  carries?: number
}

export function atMost(name: string, terms: Term[], max: number): Row {
  return { name, terms, min: -Infinity, max }
}

/** The rows that keep the selection within `capacity`, and without the choices that `isExcluded` names. */
export function budgetRows(
  weights: ArrayLike<number>,
  capacity: number,
  isExcluded: (choice: number) => boolean,
): Row[] {
  const terms = Array.from(weights, (weight, choice): Term => [choice, weight])
  const excluded = terms.filter(([choice]) => isExcluded(choice)).map(([choice]): Term => [choice, 1])
  const allowed = terms.filter(([choice]) => !isExcluded(choice))
  return [
    atMost('capacity', allowed, capacity),
    ...(excluded.length > 0 ? [atMost('excluded', excluded, 0)] : []),
  ]
}

/** Checks the caller's constraints and turns them into rows, adding up terms that share an index. */
export function constraintRows(
  caller: string,
  choices: number,
  constraints: readonly LinearConstraint[] = [],
): Row[] {
  if (!Array.isArray(constraints)) {
    throw new TypeError(`${caller}: constraints must be an array, got ${describe(constraints)}`)
  }
  return Array.from(constraints, (constraint: LinearConstraint, index) => {
    const place = `${caller}: constraints[${index}]`
    if (!Array.isArray(constraint?.terms)) {
      throw new TypeError(`${place} must be { terms, min, max }, got ${describe(constraint)}`)
    }
    const { terms, min = -Infinity, max = Infinity } = constraint
    if (constraint.min === undefined && constraint.max === undefined)
      throw new RangeError(`${place} needs min or max`)
    if (
      typeof min !== 'number' ||
      typeof max !== 'number' ||
      !(min <= max && min < Infinity && max > -Infinity)
    ) {
      throw new RangeError(`${place} allows no sum: min is ${describe(min)} and max is ${describe(max)}`)
    }
    const sums = new Map<number, number>()
    for (const [at, term] of terms.entries()) {
      const [choice, coefficient] = Array.isArray(term) && term.length === 2 ? [term[0], term[1]] : [NaN, NaN]
      if (!Number.isInteger(choice) || choice < 0 || choice >= choices || !Number.isFinite(coefficient)) {
        const shown = Array.isArray(term) ? `[${term.slice(0, 3).map(describe).join(', ')}]` : describe(term)
        throw new RangeError(
          `${place}.terms[${at}] must be [index below ${choices}, finite number], got ${shown}`,
        )
      }
      sums.set(choice, (sums.get(choice) ?? 0) + coefficient)
    }
    return { name: `constraint_${index}`, terms: [...sums], min, max }
  })
}
