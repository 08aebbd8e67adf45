import type { Program, Row, Term } from './program'

// Some readers stop at 255 characters a line.
const ITEMS_PER_LINE = 6

/** The program in CPLEX LP format. */
export function formatLp({ choices, objective, rows, carries = 0 }: Program): string {
  const series = (letter: string, length: number): string[] =>
    Array.from({ length }, (_, index) => letter + index)
  const [binary, bounded, whole] = [
    series('x', choices),
    series('y', objective.length - choices),
    series('z', carries),
  ]
  const names = [...binary, ...bounded, ...whole]
  // A sum cannot be left blank.
  const formatSum = (terms: Term[]): string =>
    terms.length === 0
      ? '0 x0'
      : wrap(
          terms.map(
            ([variable, factor]) => `${factor < 0 ? '-' : '+'} ${Math.abs(factor)} ${names[variable]}`,
          ),
        )
  const lines = [
    'Maximize',
    ` value: ${formatSum([...objective.entries()])}`,
    'Subject To',
    ...rows.flatMap((row) =>
      sidesOf(row).map(([name, bound]) => ` ${name}: ${formatSum(row.terms)} ${bound}`),
    ),
    ...(bounded.length > 0 ? ['Bounds', ...bounded.map((name) => ` 0 <= ${name} <= 1`)] : []),
    ...(binary.length > 0 ? ['Binary', ` ${wrap(binary)}`] : []),
    ...(whole.length > 0 ? ['General', ` ${wrap(whole)}`] : []),
    'End',
  ]
  return `${lines.join('\n')}\n`
}

/** Readers disagree on two-sided rows, so those are written as two. */
function sidesOf({ name, min, max }: Row): [name: string, bound: string][] {
  if (min === max) return [[name, `= ${max}`]]
  if (min === -Infinity) return max === Infinity ? [] : [[name, `<= ${max}`]]
  if (max === Infinity) return [[name, `>= ${min}`]]
  return [
    [`${name}_min`, `>= ${min}`],
    [`${name}_max`, `<= ${max}`],
  ]
}

function wrap(items: string[]): string {
  return items
    .map((item, index) => (index === 0 ? '' : index % ITEMS_PER_LINE === 0 ? '\n  ' : ' ') + item)
    .join('')
}
