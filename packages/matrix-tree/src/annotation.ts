import { checkHeads, type TreeOptions } from '@sumo/internal/arc-scores'
import { checkListLength, describe, isList, toNumbers } from '@sumo/internal/checks'
import { fromFixed } from './fixed-point'
import { readGraph, withScores, type Graph } from './graph'
import { locateScores } from './input/source'
import { splitTable } from './input/tables'
import { hasTree } from './reachability'
import { solve } from './solve'
import type { Annotation, ArcTable, Choices, Scores } from './types'

/** Each node's candidates, or `undefined` where anything goes. */
function readChoices(
  { caller, size }: Graph,
  name: string,
  choices: Choices,
  least: number,
  most: number,
): (Set<number> | undefined)[] {
  checkListLength(caller, name, choices, size)
  return Array.from(choices, (choice, node) => {
    if (choice === null) return undefined
    const candidates = Array.from(toNumbers(isList(choice) ? choice : [choice]))
    for (const value of candidates) {
      if (Number.isInteger(value) && value >= least && value <= most) continue
      throw new RangeError(
        `${caller}: ${name}[${node}] must be a whole number from ${least} to ${most}, a list of them or null, ` +
          `got ${describe(value)}`,
      )
    }
    return new Set(candidates)
  })
}

/** The graph without the arcs and labels that an annotation rules out. */
function applyAnnotation(graph: Graph, annotation: Annotation): Graph {
  const { caller, size, labelCount } = graph
  const given = (isList(annotation) ? { heads: annotation } : { ...annotation }) as Exclude<
    Annotation,
    Choices
  >
  const heads = readChoices(graph, 'heads', given.heads, -1, size - 1)
  const labels =
    given.labels === undefined ? [] : readChoices(graph, 'labels', given.labels, 0, labelCount - 1)
  checkHeads(
    caller,
    heads.map((candidates) => (candidates?.size === 1 ? [...candidates][0] : -1)),
  )
  const labelScores = graph.labelScores.slice()
  for (let head = 0, cell = 0; head <= size; head++) {
    for (let node = 0; node < size; node++) {
      const isRuledOut = heads[node]?.has(head < size ? head : -1) === false
      for (let label = 0; label < labelCount; label++, cell++) {
        if (isRuledOut || labels[node]?.has(label) === false) labelScores[cell] = -Infinity
      }
    }
  }
  return withScores(graph, labelScores)
}

/**
 * The log-probability of a tree, or the total of all trees that agree with a partial annotation.
 * It is `-Infinity` if the scores, or `singleRoot`, forbid every one of them.
 */
export function logProbability(scores: Scores, annotation: Annotation, options?: TreeOptions): number {
  const graph = readGraph(locateScores('logProbability', scores), options)
  const agreeing = applyAnnotation(graph, annotation)
  const logPartition = solve(graph).exactLogPartition()
  if (!hasTree(agreeing)) return -Infinity
  return Math.min(0, fromFixed(solve(agreeing).exactLogPartition() - logPartition))
}

/** Scores that forbid whatever disagrees with an annotation: any function of them is conditioned on it. */
export function constrain(scores: Scores, annotation: Annotation): ArcTable & { labelCount?: number } {
  const source = locateScores('constrain', scores)
  const { size, labelCount } = source
  const constrained = splitTable(applyAnnotation(readGraph(source, undefined), annotation).labelScores, size)
  return labelCount === undefined ? constrained : { ...constrained, labelCount }
}
