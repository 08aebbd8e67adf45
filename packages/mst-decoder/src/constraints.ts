import { describe, isList } from '@sumo/internal/checks'
import { type Graph, scoreOf } from './graph'
import type { Arc, DecodeOptions } from './types'

export function hasConstraints(options: DecodeOptions | undefined): options is DecodeOptions {
  return options?.required !== undefined || options?.forbidden !== undefined
}

export function forbidArc({ size, scores }: Graph, [head, dependent]: Arc): void {
  scores[(head + 1) * size + dependent] = -Infinity
}

export function requireArc({ size, scores }: Graph, [head, dependent]: Arc): void {
  for (let row = 0; row <= size; row++) if (row !== head + 1) scores[row * size + dependent] = -Infinity
}

/** Forbids every arc that the options rule out. */
export function constrain(caller: string, graph: Graph, options: DecodeOptions | undefined): void {
  if (!hasConstraints(options)) return
  const { required = [], forbidden = [] } = options
  checkArcs(caller, 'forbidden', forbidden, graph.size)
  checkArcs(caller, 'required', required, graph.size)
  for (const arc of forbidden) forbidArc(graph, arc)
  for (const [index, arc] of required.entries()) {
    const [head, dependent] = arc
    if (scoreOf(graph, head, dependent) === -Infinity) {
      const rival = required.slice(0, index).find((other) => other[1] === dependent)
      const cause = rival ? `so is [${rival.join(', ')}]` : head === dependent ? 'is a loop' : 'is forbidden'
      throw new RangeError(`${caller}: no tree exists: arc [${head}, ${dependent}] is required, but ${cause}`)
    }
    requireArc(graph, arc)
  }
}

function checkArcs(caller: string, name: string, arcs: readonly Arc[], size: number): void {
  if (!Array.isArray(arcs)) {
    throw new TypeError(`${caller}: ${name} must be an array of [head, dependent], got ${describe(arcs)}`)
  }
  const isNode = (value: unknown, lowest: number): boolean =>
    Number.isInteger(value) && (value as number) >= lowest && (value as number) < size
  for (const [index, arc] of arcs.entries()) {
    const isPair = isList(arc) && arc.length === 2
    if (isPair && isNode(arc[0], -1) && isNode(arc[1], 0)) continue
    const shown = isPair ? `[${describe(arc[0])}, ${describe(arc[1])}]` : describe(arc)
    throw new RangeError(
      `${caller}: ${name}[${index}] must be [head, dependent] among ${size} nodes, got ${shown}`,
    )
  }
}
