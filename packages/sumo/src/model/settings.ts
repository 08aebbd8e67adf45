import { isRecord } from '@sumo/internal/checks'

/** What a setting may be: a test, and the same in words for the error. */
export interface Rule {
  accepts: (value: unknown) => boolean
  expected: string
}

export const flag: Rule = { accepts: (value) => typeof value === 'boolean', expected: 'true or false' }

export const text: Rule = { accepts: (value) => typeof value === 'string', expected: 'a string' }

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): Rule => ({
  accepts: (value) => typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
  expected: `a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}`,
})

export const between = (least: number, most: number): Rule => ({
  accepts: (value) => typeof value === 'number' && value >= least && value <= most,
  expected: `a number from ${least} to ${most}`,
})

export const oneOf = (...choices: string[]): Rule => ({
  accepts: (value) => choices.includes(value as string),
  expected: `one of ${choices.join(', ')}`,
})

/** Checks that `settings` has exactly the keys of `rules`, each within its rule. */
export function checkSettings<Settings>(
  section: string,
  settings: unknown,
  rules: Record<keyof Settings, Rule>,
): Settings {
  if (!isRecord(settings)) throw new TypeError(`"${section}" must be an object of settings`)
  const unknown = Object.keys(settings).find((key) => !Object.hasOwn(rules, key))
  if (unknown !== undefined) {
    throw new TypeError(`${section}.${unknown} is not a setting; there are ${Object.keys(rules).join(', ')}`)
  }
  for (const [key, { accepts, expected }] of Object.entries<Rule>(rules)) {
    if (!accepts(settings[key])) {
      throw new RangeError(
        `${section}.${key} must be ${expected}, got ${JSON.stringify(settings[key]) ?? 'nothing'}`,
      )
    }
  }
  return settings as Settings
}
