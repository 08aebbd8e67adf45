import type { TrainModelOptions } from '@sumo/runner'
import { note, warn } from './messages'
import type { Progress } from './progress'

/** Where there is no bar, a line comes this often. */
const LINE_MILLISECONDS = 60_000

type Listener = NonNullable<TrainModelOptions['onEvent']>
type Scores = NonNullable<Extract<Parameters<Listener>[0], { type: 'validation' }>['corpora']>[string]

const percent = (share: number): string => (100 * share).toFixed(2)

function describeScores({ rouge1, rouge2, rougeLsum, evidence }: Scores): string {
  const found = evidence === undefined ? '' : `, evidence ${percent(evidence)}`
  return `ROUGE-1/2/L ${[rouge1, rouge2, rougeLsum].map(percent).join(' / ')}${found}`
}

/** Tells the user what a training run is doing. */
export function reportTraining(progress: Progress): Listener {
  let notedAt = Date.now()
  return (event) => {
    if (event.type === 'start') {
      const { backend, parameters, documents, cut, empty, step } = event
      const resumes = step > 0 ? `, going on from step ${step}` : ''
      note(
        `Training ${parameters} parameters on ${documents} documents with the ${backend.name} backend${resumes}`,
      )
      if (backend.nativeProblem) note(`It could be faster, but ${backend.nativeProblem}`)
      if (cut > 0) warn(`${cut} documents are longer than model.maxSentences; training reads their beginning`)
      if (empty > 0) warn(`${empty} documents have no sentence and are passed over`)
    } else if (event.type === 'validation') {
      note(
        `Step ${event.step}: validation loss ${event.loss.toFixed(3)}, ${describeScores(event)}${event.isBest ? ' (best)' : ''}`,
      )
      const corpora = Object.entries(event.corpora ?? {})
      for (const [name, scores] of corpora) note(`- ${name}: ${describeScores(scores)}`)
    } else {
      const detail = `epoch ${event.epoch}, loss ${event.loss.toFixed(2)}`
      progress.update(event.step, detail, Math.round(event.step / event.progress))
      if (process.stderr.isTTY || Date.now() - notedAt < LINE_MILLISECONDS) return
      note(`Step ${event.step}: ${Math.floor(100 * event.progress)}% done, ${detail}`)
      notedAt = Date.now()
    }
  }
}
