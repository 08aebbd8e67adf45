import { checkChoice, describe } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import type { Flavor, RougeOptions, Settings } from './options'

export function mismatch(caller: string, name: string, expected: string, value: unknown): string {
  return `${caller}: ${name} must be ${expected}, got ${describe(value)}`
}

export function checkText(caller: string, name: string, value: unknown): void {
  if (typeof value !== 'string') throw new TypeError(mismatch(caller, name, 'a string', value))
}

export function checkTexts(caller: string, name: string, values: readonly string[]): void {
  if (!Array.isArray(values)) throw new TypeError(mismatch(caller, name, 'a list of strings', values))
  const index = values.findIndex((value) => typeof value !== 'string')
  if (index >= 0) checkText(caller, `${name}[${index}]`, values[index])
}

export function checkCount(caller: string, name: string, value: number, least = 1): number {
  if (Number.isSafeInteger(value) && value >= least) return value
  throw new RangeError(mismatch(caller, name, `a whole number of at least ${least}`, value))
}

export function checkFlavor(caller: string, flavor: Flavor): Flavor {
  return checkChoice(`${caller}: flavor`, flavor, ['perl', 'google', 'unicode'])
}

export function toReferences(caller: string, references: string | readonly string[]): readonly string[] {
  if (typeof references === 'string') return [references]
  checkTexts(caller, 'references', references)
  if (references.length === 0) throw new RangeError(`${caller}: at least one reference is needed, got none`)
  return references
}

export function toSettings(caller: string, options: RougeOptions, otherNames: string[] = []): Settings {
  checkOptionNames(caller, options, ['flavor', 'stem', 'removeStopwords', 'maxWords', ...otherNames])
  const { flavor = 'perl', stem = true, removeStopwords = false, maxWords } = options
  return {
    flavor: checkFlavor(caller, flavor),
    stem: checkChoice(`${caller}: stem`, stem, [true, false]),
    removeStopwords: checkChoice(`${caller}: removeStopwords`, removeStopwords, [true, false]),
    maxWords: maxWords === undefined ? undefined : checkCount(caller, 'maxWords', maxWords),
  }
}
