// Trains the logistic regression in src/boundary-weights.generated.ts, on meetings, encyclopedia articles and news
// with their punctuation and capitals removed.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { sentencesOf, splitWords, withBlocks } from '../src'
import { boundaryFeatures, normalizeWord } from '../src/boundary-features'

const CORPORA = ['genres/qmsum', 'genres/wikipedia', 'cnn-dailymail']
const WORDS_PER_CORPUS = 400_000
const SENTENCES_PER_DOCUMENT = 150
const RAREST_FEATURE = 30
const FEATURES = 800
const EPOCHS = 3
const LEARNING_RATE = 0.3

interface Gap {
  features: string[]
  isBoundary: boolean
}

function gapsOf(folder: string): Gap[] {
  const gaps: Gap[] = []
  for (const line of gunzipSync(readFileSync(join(folder, 'train.jsonl.gz')))
    .toString()
    .trim()
    .split('\n')) {
    const sentences = sentencesOf(withBlocks({ text: JSON.parse(line).article }))
      .map(({ text }) => splitWords(text).map((word) => normalizeWord(word.text)))
      .filter((words) => words.length > 3)
      .slice(0, SENTENCES_PER_DOCUMENT)
    const words = sentences.flat()
    const starts = sentences.flatMap((sentence) => sentence.map((_, index) => index === 0))
    for (let at = 1; at < words.length; at++)
      gaps.push({ features: boundaryFeatures(words, at), isBoundary: starts[at] })
    if (gaps.length >= WORDS_PER_CORPUS) break
  }
  return gaps.slice(0, WORDS_PER_CORPUS)
}

/** AdaGrad on the log loss. A feature's summed squared gradients, `curvature`, also say how much it matters. */
function fit(gaps: Gap[], features: string[]): Map<string, { weight: number; curvature: number }> {
  const model = new Map(features.map((feature) => [feature, { weight: 0, curvature: 1 }]))
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const gap of gaps) {
      const active = gap.features.flatMap((feature) => model.get(feature) ?? [])
      const logOdds = active.reduce((sum, { weight }) => sum + weight, 0)
      const gradient = 1 / (1 + Math.exp(-logOdds)) - Number(gap.isBoundary)
      for (const parameter of active) {
        parameter.curvature += gradient ** 2
        parameter.weight -= (LEARNING_RATE * gradient) / Math.sqrt(parameter.curvature)
      }
    }
  }
  return model
}

const data = process.env.SUMO_DATA
if (!data) throw new Error('SUMO_DATA must name the folder of the corpora')
const corpora = CORPORA.map((corpus) => gapsOf(join(data, corpus)))
// In turn, so that no corpus has the last word.
const gaps = corpora[0].flatMap((_, index) => corpora.flatMap((corpus) => corpus[index] ?? []))
const counts = new Map<string, number>()
for (const { features } of gaps)
  for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1)
const frequent = [...counts].flatMap(([feature, count]) => (count >= RAREST_FEATURE ? feature : []))
const kept = [...fit(gaps, frequent)]
  .sort(([, a], [, b]) => b.weight ** 2 * b.curvature - a.weight ** 2 * a.curvature)
  .slice(0, FEATURES)
  .map(([feature]) => feature)
const entries = [...fit(gaps, kept.sort())].map(([feature, { weight }]) => `${feature}=${weight.toFixed(1)}`)
writeFileSync(
  new URL('../src/boundary-weights.generated.ts', import.meta.url),
  '// Written by `pnpm --filter @sumo/text train`. Do not edit.\n' +
    `export const BOUNDARY_WEIGHTS: string = ${JSON.stringify(entries.join(' '))}\n`,
)
