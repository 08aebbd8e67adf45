import type { Summary } from '@sumo/selection'
import { toForest, type Forest } from './forest'

function checkedForest(where: string, heads: number[], size: number): Forest {
  if (heads?.length !== size) throw new RangeError(`${where} has ${heads?.length} heads for ${size} units`)
  const wrong = heads.findIndex((head) => !Number.isInteger(head) || head < -1 || head >= size)
  if (wrong >= 0)
    throw new RangeError(`${where} gives unit ${wrong} the head ${heads[wrong]}, not -1 or a unit`)
  const forest = toForest(Array.from(heads))
  if (forest.order.length < size) {
    const reached = new Set(forest.order)
    throw new RangeError(
      `${where} has a cycle at or above unit ${heads.findIndex((_, unit) => !reached.has(unit))}`,
    )
  }
  return forest
}

/** Guards a view against a damaged `Summary`, and gives its tree after each step and then its final one. */
export function checkSummary(caller: string, summary: Summary): Forest[] {
  if (
    typeof summary?.text !== 'string' ||
    typeof summary.summary !== 'string' ||
    !Array.isArray(summary.units)
  ) {
    throw new TypeError(`${caller}: expected a Summary, with text, summary and units`)
  }
  const { text, units, steps = [] } = summary
  let done = 0
  units.forEach(({ start, end, score }, index) => {
    if (!(start >= done && end >= start && end <= text.length)) {
      throw new RangeError(
        `${caller}: unit ${index} spans ${start} to ${end}, not within ${done} to ${text.length}`,
      )
    }
    if (typeof score !== 'number')
      throw new TypeError(`${caller}: unit ${index} has the score ${score}, not a number`)
    done = end
  })
  const heads = units.map(({ head }) => head)
  return [
    ...steps.map((step, index) => checkedForest(`${caller}: step ${index + 1}`, step.heads, units.length)),
    checkedForest(`${caller}: the tree`, heads, units.length),
  ]
}
