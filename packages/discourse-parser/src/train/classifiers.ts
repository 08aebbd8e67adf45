import { shuffle, type Random } from '@sumo/internal/random'
import { argmax, scoreClasses, sumWeights, type Classifier, type Weights } from '../learning/weights'
import { Mira } from './mira'

export interface Instance<Label> {
  hashes: Int32Array
  label: Label
}

export interface Schedule {
  /** The table holds 2 ** bits weights. */
  bits: number
  epochs: number
  largestStep: number
  random: Random
}

/** Weights whose sum over an instance's features is positive where its label is true. */
export function trainBinary(instances: Instance<boolean>[], schedule: Schedule): Weights {
  const mira = new Mira(schedule.bits, schedule.largestStep)
  for (let epoch = 0; epoch < schedule.epochs; epoch++) {
    for (const { hashes, label } of shuffle(instances, schedule.random)) {
      const sign = label ? 1 : -1
      if (sign * sumWeights(mira.weights, hashes, hashes.length) < 1) mira.count(hashes, 0, sign)
      mira.update(1)
    }
  }
  return mira.average()
}

export function trainClassifier(instances: Instance<string>[], schedule: Schedule): Classifier {
  const classes = [...new Set(instances.map(({ label }) => label))].sort()
  const indexOf = new Map(classes.map((label, index) => [label, index]))
  const mira = new Mira(schedule.bits, schedule.largestStep)
  const scores = new Float64Array(classes.length)
  for (let epoch = 0; epoch < schedule.epochs; epoch++) {
    for (const { hashes, label } of shuffle(instances, schedule.random)) {
      const gold = indexOf.get(label) as number
      scoreClasses(mira.weights, hashes, hashes.length, scores)
      scores[gold] -= 1
      const rival = argmax(scores)
      if (rival !== gold) {
        mira.count(hashes, gold, 1)
        mira.count(hashes, rival, -1)
      }
      mira.update(1)
    }
  }
  return { classes, weights: mira.average() }
}
