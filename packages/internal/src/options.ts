import { isRecord } from './checks'

/** Keys that are real somewhere else, each with the way to write it: `{ epochs: 'training.epochs' }`. */
export type MisplacedOptions = Readonly<Record<string, string>>

// In a shorter name, one changed or added letter usually makes another word: stem and step, seed and speed.
const SHORTEST_WITH_ANY_SLIP = 5
const SHORTEST_WITH_TWO_SLIPS = 10
const MOST_KEYS_REMEMBERED = 256

const verdicts = new Map<string, Map<string, boolean>>()

/**
 * Refuses a key that is a near miss of one of `names`, or a misplaced form of a real one. Other keys pass, since
 * programs share one object among several functions; so does a near miss that is undefined, or whose real key is
 * given too. To let a neighbour's key through, add it to `names`.
 */
export function checkOptionNames(
  caller: string,
  options: unknown,
  names: readonly string[],
  misplaced?: MisplacedOptions,
): void {
  if (!isRecord(options)) return
  for (const key in options) {
    if (names.includes(key) || options[key] === undefined) continue
    const meant = findMeant(key, options, names, misplaced)
    if (meant !== undefined) throw new TypeError(`${caller}: unknown option "${key}"; did you mean ${meant}?`)
  }
}

/** Keys that belong inside the option `parent`. */
export function nestedIn(parent: string, names: readonly string[]): MisplacedOptions {
  return Object.fromEntries(names.map((name) => [name, `${parent}.${name}`]))
}

function findMeant(
  key: string,
  options: Record<string, unknown>,
  names: readonly string[],
  misplaced: MisplacedOptions = {},
): string | undefined {
  const isAbsent = (name: string): boolean => options[name] === undefined
  const value = options[key]
  if (key === 'options' && isRecord(value)) {
    const wrapped = names.find((name) => value[name] !== undefined && isAbsent(name))
    return wrapped && `${wrapped}, outside "options"`
  }
  if (Object.hasOwn(misplaced, key)) return misplaced[key]
  const near = names.filter((name) => isNearMiss(key, name))
  if (near.length > 0) return near.every(isAbsent) ? near[0] : undefined
  return Object.entries(misplaced).find(([name]) => isNearMiss(key, name))?.[1]
}

/** An ignored key comes again with every call, and comparing spellings takes longer than a small decode. */
function isNearMiss(key: string, name: string): boolean {
  if (verdicts.size > MOST_KEYS_REMEMBERED) verdicts.clear()
  if (!verdicts.has(key)) verdicts.set(key, new Map())
  const known = verdicts.get(key) as Map<string, boolean>
  if (!known.has(name)) known.set(name, compareSpellings(key, name))
  return known.get(name) === true
}

function compareSpellings(key: string, name: string): boolean {
  const [given, real] = [key, name].map((word) => word.toLowerCase().replace(/[-_ ]/g, ''))
  if (singular(given) === singular(real)) return true
  if (real.length >= SHORTEST_WITH_ANY_SLIP) {
    return isWithinSlips(given, real, real.length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1)
  }
  const lettersOf = (word: string): string => [...new Set(word)].sort().join('')
  return lettersOf(given) === lettersOf(real) && isWithinSlips(given, real, 1)
}

function singular(word: string): string {
  return word.replace(/ies$/, 'y').replace(/(?<=s|x|ch|sh)es$|(?<!s)s$/, '')
}

/** Whether the Damerau–Levenshtein distance is at most `slips`. */
function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false
  let at = 0
  while (a[at] === b[at]) at++
  const after = (inA: number, inB: number): boolean =>
    isWithinSlips(a.slice(at + inA), b.slice(at + inB), slips - 1)
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at]
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2))
}
