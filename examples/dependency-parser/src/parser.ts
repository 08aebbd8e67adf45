import { marginals, type TreeOptions } from '@sumo/matrix-tree'
import { decode } from '@sumo/mst-decoder'
import { arcFeatures, FEATURE_COUNT, withLabel } from './features'
import type { Word } from './treebank'

const LEARNING_RATE = 0.1
/** Arcs with less gradient than this, which soon are most of them, are not worth an update. */
const LEAST_GRADIENT = 1e-3

export interface Parse {
  heads: Int32Array
  labels: string[]
  /** The probability of each word's head. */
  confidences: number[]
}

/** A conditional random field over trees, linear in the features of each arc, and a perceptron that labels the arcs. */
export class Parser {
  private readonly weights = new Float32Array(FEATURE_COUNT)
  private readonly squaredGradients = new Float32Array(FEATURE_COUNT)
  private readonly labels: string[] = []
  private readonly options: TreeOptions

  constructor({ projective = false } = {}) {
    this.options = { singleRoot: true, projective }
  }

  /** One step of AdaGrad on the tree's log-probability. Returns the loss before the step. */
  learn({ words, heads, labels }: { words: Word[]; heads: number[]; labels: string[] }): number {
    const { features, score, probability, logPartition } = this.analyze(words)
    const goldScore = heads.reduce((total, head, dependent) => total + score(head, dependent), 0)
    for (let head = -1; head < words.length; head++) {
      for (let dependent = 0; dependent < words.length; dependent++) {
        // The derivative by an arc's score is whether the gold tree has it, less its marginal.
        const gradient = Number(heads[dependent] === head) - probability(head, dependent)
        if (Math.abs(gradient) > LEAST_GRADIENT) this.update(features(head, dependent), gradient)
      }
    }
    heads.forEach((head, dependent) => this.learnLabel(features(head, dependent), labels[dependent]))
    return logPartition - goldScore
  }

  /** The most probable tree. */
  parse(words: Word[]): Parse {
    const { features, scores, probability } = this.analyze(words)
    const { heads } = decode(scores, this.options)
    const labels = Array.from(
      heads,
      (head, dependent) => this.labels[this.bestLabel(features(head, dependent))],
    )
    return { heads, labels, confidences: Array.from(heads, probability) }
  }

  private analyze(words: Word[]): Analysis {
    const features = arcFeatures(words)
    const row = (head: number): number[] => words.map((_, dependent) => this.sum(features(head, dependent)))
    const scores = { arcs: words.map((_, head) => row(head)), roots: row(-1) }
    const { arcs, roots, logPartition } = marginals(scores, this.options)
    return {
      features,
      scores,
      logPartition,
      score: (head, dependent) => (head < 0 ? scores.roots : scores.arcs[head])[dependent],
      probability: (head, dependent) => (head < 0 ? roots[dependent] : arcs[head * words.length + dependent]),
    }
  }

  private learnLabel(features: number[], name: string): void {
    if (!this.labels.includes(name)) this.labels.push(name)
    const [gold, guess] = [this.labels.indexOf(name), this.bestLabel(features)]
    if (guess === gold) return
    this.update(
      features.map((feature) => withLabel(feature, gold)),
      1,
    )
    this.update(
      features.map((feature) => withLabel(feature, guess)),
      -1,
    )
  }

  private bestLabel(features: number[]): number {
    const scores = this.labels.map((_, label) =>
      this.sum(features.map((feature) => withLabel(feature, label))),
    )
    return scores.indexOf(Math.max(...scores))
  }

  private sum(features: number[]): number {
    return features.reduce((total, feature) => total + this.weights[feature], 0)
  }

  private update(features: number[], gradient: number): void {
    for (const feature of features) {
      this.squaredGradients[feature] += gradient ** 2
      this.weights[feature] += (LEARNING_RATE * gradient) / Math.sqrt(0.1 + this.squaredGradients[feature])
    }
  }
}

interface Analysis {
  features: (head: number, dependent: number) => number[]
  scores: { arcs: number[][]; roots: number[] }
  logPartition: number
  score: (head: number, dependent: number) => number
  probability: (head: number, dependent: number) => number
}
