import { type PredictionOptions, type Predictions, readPredictions } from '@sumo/datasets'

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`

/** Hands out a file's summaries as the corpus goes by, and knows afterwards what did not match. */
export class PredictionFile {
  private readonly used = new Set<string>()
  private missing = 0
  private firstMissing?: string
  private records = 0

  constructor(
    private readonly path: string,
    private readonly predictions: Predictions,
  ) {}

  static async read(path: string, options?: PredictionOptions): Promise<PredictionFile> {
    return new PredictionFile(path, await readPredictions(path, options))
  }

  /** To be called for every record of the corpus, in order. One that is not scored needs no summary. */
  take(id: string, isNeeded: boolean): string | undefined {
    const position = this.records++
    if (this.predictions.matchBy === 'position') return this.predictions.summaries[position]
    const summary = this.predictions.summaries.get(id)
    if (summary !== undefined) {
      if (this.used.has(id))
        throw new Error(`${this.path}: cannot match by id, as the corpus has "${id}" twice`)
      this.used.add(id)
    } else if (isNeeded) {
      this.missing++
      this.firstMissing ??= id
    }
    return summary
  }

  /** Says how the ids differ from the corpus's, if they do. Without ids a difference is beyond repair, and is thrown. */
  mismatch(): string | undefined {
    if (this.predictions.matchBy === 'position') {
      const { length } = this.predictions.summaries
      if (length === this.records) return undefined
      throw new Error(
        `${this.path}: has ${count(length, 'prediction')} for ${count(this.records, 'document')}, and no ids to match them by`,
      )
    }
    const extra = [...this.predictions.summaries.keys()].filter((id) => !this.used.has(id))
    const problems = [
      this.missing > 0 &&
        `no prediction for ${this.missing} of ${count(this.records, 'document')} (first: "${this.firstMissing}")`,
      extra.length > 0 && `${count(extra.length, 'id')} not in the corpus (first: "${extra[0]}")`,
    ].filter(Boolean)
    return problems.length > 0 ? `${this.path}: ${problems.join(', and ')}` : undefined
  }
}
