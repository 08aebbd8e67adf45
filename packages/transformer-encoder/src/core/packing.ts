/** Sequences laid end to end as the rows of one matrix, so that no layer spends time on padding. */
export class Packing {
  readonly lengths: readonly number[]
  /** Sequence `s` holds rows `starts[s]` up to `starts[s + 1]`. */
  readonly starts: readonly number[]
  /** For each row, its sequence. */
  readonly sequenceOf: Int32Array
  /** For each row, its place within its sequence. */
  readonly placeOf: Int32Array

  constructor(lengths: readonly number[]) {
    const starts = [0]
    for (const length of lengths) {
      if (!Number.isInteger(length) || length < 0) {
        throw new RangeError(`Packing: a length must be a whole number from 0, got ${length}`)
      }
      starts.push(starts[starts.length - 1] + length)
    }
    this.lengths = [...lengths]
    this.starts = starts
    this.sequenceOf = new Int32Array(starts[lengths.length])
    this.placeOf = new Int32Array(starts[lengths.length])
    for (let sequence = 0, row = 0; sequence < lengths.length; sequence++) {
      for (let place = 0; place < lengths[sequence]; place++, row++) {
        this.sequenceOf[row] = sequence
        this.placeOf[row] = place
      }
    }
  }
}
