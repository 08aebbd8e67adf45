import { mismatch } from '../checks'

export function toSample(caller: string, name: string, values: ArrayLike<number>): Float64Array {
  if (typeof values !== 'object' || !(values?.length > 0)) {
    throw new RangeError(mismatch(caller, name, 'a list of at least one number', values))
  }
  return Float64Array.from(values, (value, index) => {
    if (Number.isFinite(value)) return value
    throw new RangeError(mismatch(caller, `${name}[${index}]`, 'a finite number', value))
  })
}

/** `system − baseline`, document by document. */
export function differences(
  caller: string,
  system: ArrayLike<number>,
  baseline: ArrayLike<number>,
): Float64Array {
  const first = toSample(caller, 'system', system)
  const second = toSample(caller, 'baseline', baseline)
  if (first.length !== second.length) {
    throw new RangeError(`${caller}: system has ${first.length} scores and baseline has ${second.length}`)
  }
  return first.map((value, index) => value - second[index])
}

export function mean(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}
