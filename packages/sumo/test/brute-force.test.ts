import { createRandom } from '@sumo/internal/random'
import { createSummarizer } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import { describe, expect, test } from 'vitest'
import { createScorer, predictDocument } from '../src/model/scorer'
import { inventSentences, selectedOf, subsetsOf, wordsIn } from './support'

const SEEDS = [1, 2, 3, 4, 5, 6]
const sum = (values) => values.reduce((total, value) => total + value, 0)
const sigmoid = (logit) => 1 / (1 + Math.exp(-logit))

/** The value of any set of sentences, straight from the definition of expected overlap. */
async function expectedOverlap(model, texts) {
  const scorer = await createScorer('test', model, {})
  const document = scorer.featurizer.analyze(
    texts.map((text, unit) => ({ text, unit, paragraph: 0, section: 0 })),
  )
  const { words } = await predictDocument(scorer, document)
  const { termOf, starts, sentenceOf } = document.tokens
  const tokens = [...termOf.keys()]
  const bigramAt = (token) =>
    starts[sentenceOf[token]] === token ? '' : `${termOf[token - 1]} ${termOf[token]}`
  const chance = (mentions, output) =>
    sum(mentions.map((token) => sigmoid(words[4 * token + output]))) / mentions.length
  const unigrams = (within) =>
    sum(
      [...new Set(within.map((token) => termOf[token]))].map((term) => {
        const mentions = tokens.filter((token) => termOf[token] === term)
        return sum(
          [0, 1, 2]
            .slice(0, within.filter((token) => termOf[token] === term).length)
            .map((times) => chance(mentions, times)),
        )
      }),
    )
  const bigrams = (within) =>
    sum(
      [...new Set(within.map(bigramAt))].filter(Boolean).map((bigram) =>
        chance(
          tokens.filter((token) => bigramAt(token) === bigram),
          3,
        ),
      ),
    )
  return (set) => {
    const within = tokens.filter((token) => set.includes(sentenceOf[token]))
    const matches = unigrams(within) + bigrams(within)
    return { matches, f: matches / (within.length + Math.max(1.25 * unigrams(tokens), 16 * set.length)) }
  }
}

describe('selection by expected overlap', async () => {
  const model = await loadModel('news')
  const summarizer = await createSummarizer({ model })

  test.each(SEEDS)('gives the best sets of all, in order (seed %i)', async (seed) => {
    const texts = inventSentences(8, createRandom(seed))
    const [valueOf, scored] = [await expectedOverlap(model, texts), await summarizer.score(texts)]
    const sets = subsetsOf([...texts.keys()]).map((set) => ({ set, ...valueOf(set) }))

    const triples = sets
      .filter(({ set }) => set.length === 3)
      .sort((a, b) => b.f - a.f)
      .slice(0, 10)
    const candidates = scored.candidates(10)
    expect(candidates.map(selectedOf)).toEqual(triples.map(({ set }) => set))
    expect(candidates.map(({ expected }) => expected)).toEqual(triples.map(({ f }) => expect.closeTo(f, 6)))

    const within = sets.filter(({ set }) => sum(set.map((unit) => wordsIn(texts[unit]))) <= 30)
    expect(selectedOf(scored.cut({ words: 30 }))).toEqual(within.sort((a, b) => b.matches - a.matches)[0].set)
  })
})

describe.each(['default', 'news'])('the forest of %s', async (name) => {
  const summarizer = await createSummarizer({ model: await loadModel(name) })
  const scorer = await createScorer('test', await loadModel(name), {})
  const SIZE = 5
  const isForest = (heads) =>
    heads.every((_, node) => heads.reduce((at) => (at < 0 ? at : heads[at]), node) < 0)
  const forests = Array.from({ length: (SIZE + 1) ** SIZE }, (_, code) =>
    Array.from({ length: SIZE }, (_, node) => (Math.floor(code / (SIZE + 1) ** node) % (SIZE + 1)) - 1),
  ).filter(isForest)

  test.each(SEEDS)('is the best of all, and its marginals are their mean (seed %i)', async (seed) => {
    const texts = inventSentences(SIZE, createRandom(seed))
    const document = scorer.featurizer.analyze(
      texts.map((text, unit) => ({ text, unit, paragraph: 0, section: 0 })),
    )
    const { arcs, roots } = (await predictDocument(scorer, document)).windows[0].trees.at(-1)
    const scoreOf = (heads) =>
      sum(heads.map((head, node) => (head < 0 ? roots[node] : arcs[head * SIZE + node])))
    const bestOf = (among) => among.reduce((best, heads) => (scoreOf(heads) > scoreOf(best) ? heads : best))

    const scored = await summarizer.score(texts)
    const { units, steps } = scored.cut({ sentences: 2, steps: true })
    expect(steps.at(-1).heads).toEqual(bestOf(forests))
    const rooted = forests.filter((heads) => heads.every((head, node) => head < 0 === units[node].selected))
    expect(units.map(({ head }) => head)).toEqual(bestOf(rooted))

    const mass = (among) => sum(among.map((heads) => Math.exp(scoreOf(heads))))
    const share = (head, node) => mass(forests.filter((heads) => heads[node] === head)) / mass(forests)
    const marginals = scored.marginals()
    expect(marginals.roots).toEqual(units.map((_, node) => expect.closeTo(share(-1, node), 6)))
    expect(marginals.arcs).toHaveLength(SIZE * (SIZE - 1))
    for (const { head, dependent, probability } of marginals.arcs)
      expect(probability).toBeCloseTo(share(head, dependent), 6)
  })
})
