import { marginals } from '@sumo/matrix-tree'
import { type ArcScores, decode } from '@sumo/mst-decoder'
import { arcFeatures } from './features'
import type { ParsedSentence, Token } from './treebank'

const ONE_ROOT = { singleRoot: true }
const LEARNING_RATE = 0.2

/** A conditional random field over non-projective trees, linear in the features of each arc. */
export class Parser {
  private readonly weights = new Map<string, number>()

  /** One step of gradient ascent on the tree's log-probability. Returns the loss before the step. */
  learn({ tokens, heads }: ParsedSentence): number {
    const probability = this.arcProbabilities(tokens)
    const { logPartition } = probability
    const goldScore = heads.reduce(
      (total, head, dependent) => total + this.scoreArc(tokens, head, dependent),
      0,
    )
    for (let head = -1; head < tokens.length; head++) {
      for (let dependent = 0; dependent < tokens.length; dependent++) {
        // The derivative by an arc's score is whether the gold tree has it, less its marginal.
        const step = LEARNING_RATE * (Number(heads[dependent] === head) - probability.of(head, dependent))
        for (const feature of arcFeatures(tokens, head, dependent)) {
          this.weights.set(feature, (this.weights.get(feature) ?? 0) + step)
        }
      }
    }
    return logPartition - goldScore
  }

  /** The most probable tree, and the probability of each of its arcs. */
  parse(tokens: Token[]): { heads: Int32Array; confidences: number[] } {
    const { heads } = decode(this.score(tokens), ONE_ROOT)
    return { heads, confidences: Array.from(heads, this.arcProbabilities(tokens).of) }
  }

  private arcProbabilities(tokens: Token[]): {
    logPartition: number
    of: (head: number, dependent: number) => number
  } {
    const { arcs, roots, logPartition } = marginals(this.score(tokens), ONE_ROOT)
    return {
      logPartition,
      of: (head, dependent) => (head < 0 ? roots[dependent] : arcs[head * tokens.length + dependent]),
    }
  }

  private score(tokens: Token[]): ArcScores {
    const row = (head: number): number[] =>
      tokens.map((_, dependent) => this.scoreArc(tokens, head, dependent))
    return { arcs: tokens.map((_, head) => row(head)), roots: row(-1) }
  }

  private scoreArc(tokens: Token[], head: number, dependent: number): number {
    return arcFeatures(tokens, head, dependent).reduce(
      (total, feature) => total + (this.weights.get(feature) ?? 0),
      0,
    )
  }
}
