/** An array, a typed array or anything else that is indexed and has a length. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && value !== null && Number.isInteger((value as ArrayLike<unknown>).length)
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40))
  if (typeof value === 'bigint') return `${value}n`
  if (isList(value)) return `a list of ${value.length}`
  if (typeof value === 'function') return 'a function'
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}

/** `name` reads like `oracle: search`. */
export function checkChoice<const Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice
  throw new RangeError(`${name} must be one of ${choices.join(', ')}, got ${describe(value)}`)
}

export function checkListLength(
  caller: string,
  place: string,
  list: unknown,
  length: number,
): ArrayLike<unknown> {
  if (isList(list) && list.length === length) return list
  throw new RangeError(`${caller}: ${place} must be a list of ${length}, got ${describe(list)}`)
}

export function readFlag(caller: string, name: string, value: unknown = false): boolean {
  if (typeof value === 'boolean') return value
  throw new TypeError(`${caller}: ${name} must be true or false, got ${describe(value)}`)
}

/** Heads or lengths, which ONNX Runtime gives as a `BigInt64Array`. */
export type WholeNumbers = ArrayLike<number> | ArrayLike<bigint>

/** The same list with its bigints as numbers. Anything else is left for the caller's own checks. */
export function toNumbers(list: ArrayLike<number | bigint>): ArrayLike<number> {
  if (typeof list?.[0] !== 'bigint') return list as ArrayLike<number>
  return Array.from(list, (value) => (typeof value === 'bigint' ? Number(value) : value))
}
