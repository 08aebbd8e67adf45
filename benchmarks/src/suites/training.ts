import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { saveModel } from '@sumo/sumo/node'
import { resolveRecipe, scoreBatch, train } from '@sumo/sumo/train'
import { toDocument, type Example } from '@sumo/text'
import { installPeers, runPeer } from '../python'
import { compareTimes, printTable } from '../table'

/** Tokens in each sentence of every document: the spread of news. */
const LENGTHS = Array.from({ length: 32 }, (_, index) => 8 + ((index * 11) % 32) + (index % 8 === 0 ? 20 : 0))
const TOKENS = LENGTHS.reduce((sum, length) => sum + length)
const LABELS = LENGTHS.map((_, index) => Number(index < 3))
const [DOCUMENTS_A_BATCH, BATCHES_A_STEP, STEPS] = [3, 4, 3]
const TARGET = 0.8

/** Every word is new, so that a few documents fill the preset's vocabulary. */
const sentencesOf = (document: number): string[] =>
  LENGTHS.map((length, sentence) =>
    Array.from({ length }, (_, token) => `d${document}s${sentence}t${token}`).join(' '),
  )

export async function run(): Promise<void> {
  installPeers(['torch==2.16.0'])
  Object.assign(process.env, {
    TF_NUM_INTRAOP_THREADS: '1',
    TF_NUM_INTEROP_THREADS: '1',
    OMP_NUM_THREADS: '1',
  })
  const settings = {
    preset: 'paper',
    training: { batchTokens: DOCUMENTS_A_BATCH * TOKENS, accumulate: BATCHES_A_STEP, maxSteps: STEPS },
  } as const
  const recipe = resolveRecipe(settings)
  const documents = Array.from({ length: Math.ceil(recipe.model.embeddedTerms / TOKENS) }, (_, index) =>
    sentencesOf(index),
  )
  const examples = documents.map((sentences, index): Example => ({
    ...toDocument(sentences),
    id: String(index),
    references: [],
    labels: LABELS,
  }))
  const ends: number[] = []
  const { model } = await train({
    ...settings,
    backend: 'native',
    data: () => examples,
    onEvent: () => void ends.push(performance.now()),
  })

  const rowOf = new Map(model.vocabulary.terms.map((term, rank) => [term, rank + 1]))
  const batches = Array.from({ length: BATCHES_A_STEP }, (_, batch) =>
    documents.slice(batch * DOCUMENTS_A_BATCH, (batch + 1) * DOCUMENTS_A_BATCH),
  )
  const folder = mkdtempSync(join(tmpdir(), 'sumo-bench-'))
  try {
    await saveModel(folder, model)
    const theirs = runPeer<{ scores: number[][]; milliseconds: number[] }>('sumo_torch.py', {
      weights: join(folder, 'weights.safetensors'),
      config: model.config,
      batches: batches.map((batch) =>
        batch.map((sentences) =>
          sentences.map((text) => text.split(' ').map((word) => rowOf.get(word) ?? 0)),
        ),
      ),
      labels: LABELS,
      dropout: recipe.training.dropout,
      steps: STEPS,
    })
    const gap = Math.max(
      ...scoreBatch(model, batches[0])
        .flat()
        .map((score, index) => Math.abs(score - theirs.scores.flat()[index])),
    )
    if (!(gap < 1e-4))
      throw new Error(`PyTorch's root probabilities differ by ${gap}, so it is not the same model`)

    const ours = Math.min(...ends.slice(1).map((end, step) => end - ends[step]))
    console.log(
      `The best of ${STEPS} updates at paper size on one thread. Root probabilities agree to ${gap.toExponential(0)}.\n`,
    )
    printTable(
      ['Tokens an update', 'Ours, native', 'PyTorch', 'Speed', 'Target'],
      [
        [
          `${BATCHES_A_STEP} × ${DOCUMENTS_A_BATCH * TOKENS}`,
          ...compareTimes(ours, Math.min(...theirs.milliseconds), TARGET),
        ],
      ],
    )
  } finally {
    rmSync(folder, { recursive: true })
  }
}
