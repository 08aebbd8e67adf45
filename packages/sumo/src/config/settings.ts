import { isRecord } from '@sumo/internal/checks'
import * as v from 'valibot'

// Each schema's message says what the value must be.
const LARGEST = Number.MAX_SAFE_INTEGER

export const flag = v.boolean('true or false')
export const text = v.string('a string')
export const names = v.array(v.string('a list of names'), 'a list of names')

const numberThat = (accepts: (value: number) => boolean, expected: string): v.GenericSchema<number> =>
  v.pipe(v.number(expected), v.check(accepts, expected))

export const whole = (least: number, most = LARGEST): v.GenericSchema<number> =>
  numberThat(
    (value) => Number.isInteger(value) && value >= least && value <= most,
    `a whole number from ${least}${most < LARGEST ? ` to ${most}` : ''}`,
  )

export const between = (least: number, most: number): v.GenericSchema<number> =>
  numberThat((value) => value >= least && value <= most, `a number from ${least} to ${most}`)

export const oneOf = <const Choice extends string>(...choices: Choice[]): v.GenericSchema<Choice> =>
  v.picklist(choices, `one of ${choices.join(', ')}`)

/** Checks that `settings` has no key but those of `entries`, each within its schema, and fills in their defaults. */
export function checkSettings<Entries extends v.ObjectEntries>(
  section: string,
  settings: unknown,
  entries: Entries,
): v.InferOutput<v.StrictObjectSchema<Entries, undefined>> {
  if (!isRecord(settings)) throw new TypeError(`"${section}" must be an object of settings`)
  const result = v.safeParse(v.strictObject(entries), settings)
  if (result.success) return result.output
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0]
  const key = String(issue.path?.[0].key)
  if (issue.expected === 'never')
    throw new TypeError(`${section}.${key} is not a setting; there are ${Object.keys(entries).join(', ')}`)
  if (settings[key] === undefined) throw new RangeError(`${section}.${key} is missing`)
  throw new RangeError(`${section}.${key} must be ${issue.message}, got ${JSON.stringify(settings[key])}`)
}
