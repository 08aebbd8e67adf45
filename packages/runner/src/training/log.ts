import { appendFile, readFile } from 'node:fs/promises'
import { errorAt, explainFileError } from '@sumo/internal/errors'
import type { TrainingEvent } from '@sumo/sumo/train'
import { writeFileAtomically } from '../files/write-file'

const toLine = (event: TrainingEvent): string => `${JSON.stringify(event)}\n`

/** A run's events, as a JSON Lines file. */
export class TrainingLog {
  readonly events: TrainingEvent[] = []
  readonly #file: string

  constructor(file: string) {
    this.#file = file
  }

  /** Starts the file anew, keeping what an earlier run logged up to `step`: the rest is about to happen again. */
  async rewind(step: number): Promise<void> {
    const earlier = step > 0 ? await readFile(this.#file, 'utf8').catch(() => '') : ''
    // A kill may have cut the last line, which then has no line end.
    for (const [index, line] of earlier.split('\n').slice(0, -1).entries()) {
      try {
        const event = JSON.parse(line) as TrainingEvent
        if (event.step <= step) this.events.push(event)
      } catch (error) {
        throw errorAt(`${this.#file}:${index + 1}`, error, 'not valid JSON; mend or delete the log to resume')
      }
    }
    await writeFileAtomically(this.#file, this.events.map(toLine).join(''))
  }

  async add(event: TrainingEvent): Promise<void> {
    this.events.push(event)
    await appendFile(this.#file, toLine(event)).catch((error: unknown) =>
      Promise.reject(explainFileError(this.#file, 'write', error)),
    )
  }
}
