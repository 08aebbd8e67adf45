import { checkFlavor, checkText } from '../checks'
import type { Flavor } from '../options'
import { IRREGULAR_FORMS } from './irregular-forms.generated'
import { nltkPorter, perlPorter } from './porter'

const CACHED_WORDS = 50_000
// V8 keeps a longer substring as a view of its parent, so caching one would keep a whole document alive.
const LONGEST_CACHED_WORD = 12

const perlStems = /* @__PURE__ */ new Map<string, string>()
const googleStems = /* @__PURE__ */ new Map<string, string>()

/** Binary search in the table's sorted lines of "form base", so that nothing is parsed at start-up. */
function irregularBase(word: string): string | undefined {
  let low = 1
  let high = IRREGULAR_FORMS.length
  while (low < high) {
    const start = IRREGULAR_FORMS.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1
    const space = IRREGULAR_FORMS.indexOf(' ', start)
    const end = IRREGULAR_FORMS.indexOf('\n', space)
    const form = IRREGULAR_FORMS.slice(start, space)
    if (form === word) return IRREGULAR_FORMS.slice(space + 1, end)
    if (form < word) low = end + 1
    else high = start
  }
  return undefined
}

function computeStem(word: string, flavor: Flavor): string {
  if (/[^a-z0-9]/.test(word)) return word
  return flavor === 'google' ? nltkPorter(word) : (irregularBase(word) ?? perlPorter(word))
}

/** `stem` without the checks of its arguments. */
export function stemToken(word: string, flavor: Flavor): string {
  if (word.length <= 3) return word
  if (word.length > LONGEST_CACHED_WORD) return computeStem(word, flavor)
  const cache = flavor === 'google' ? googleStems : perlStems
  let result = cache.get(word)
  if (result === undefined) {
    if (cache.size >= CACHED_WORDS) cache.clear()
    result = computeStem(word, flavor)
    cache.set(word, result)
  }
  return result
}

/**
 * What the scorer does to one lower-case token. A token of up to three characters, or with any
 * character outside `a-z0-9`, comes back as it is.
 */
export function stem(word: string, flavor: Flavor = 'perl'): string {
  checkText('stem', 'word', word)
  return stemToken(word, flavor === 'perl' ? flavor : checkFlavor('stem', flavor))
}
