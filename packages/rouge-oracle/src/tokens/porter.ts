// Porter (1980), "An algorithm for suffix stripping", with the departures that each scorer makes from it.

/** Rules by the last letter of their suffix, each a suffix and its replacement, in the order given. */
type Rules = Partial<Record<string, [suffix: string, replacement: string][]>>

function compile(source: string): Rules {
  const rules: Rules = {}
  for (const rule of source.split(' ')) {
    const [suffix, replacement = ''] = rule.split('>')
    ;(rules[suffix.slice(-1)] ??= []).push([suffix, replacement])
  }
  return rules
}

const STEP_2 = /* @__PURE__ */ compile(
  'ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e ousli>ous ' +
    'ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive ' +
    'biliti>ble logi>log',
)
const STEP_3 = /* @__PURE__ */ compile('icate>ic ative alize>al iciti>ic ical>ic ful ness')
const STEP_4 = /* @__PURE__ */ compile('al ance ence er ic able ible ant ement ou ism ate iti ous ive ize')

const NLTK_IRREGULAR = /* @__PURE__ */ new Map([
  ['skies', 'sky'],
  ['dying', 'die'],
  ['lying', 'lie'],
  ['tying', 'tie'],
  ['news', 'news'],
  ['inning', 'inning'],
  ['innings', 'inning'],
  ['outing', 'outing'],
  ['outings', 'outing'],
  ['canning', 'canning'],
  ['cannings', 'canning'],
  ['howe', 'howe'],
  ['proceed', 'proceed'],
  ['exceed', 'exceed'],
  ['succeed', 'succeed'],
])

/** The word as consonants and vowels: "toying" is "cvcvcc". */
function shape(word: string): string {
  let result = ''
  let vowel = true
  for (const letter of word) {
    vowel = letter === 'y' ? !vowel : 'aeiou'.includes(letter)
    result += vowel ? 'v' : 'c'
  }
  return result
}

/** Porter's m: how often a consonant follows a vowel. */
function measure(word: string): number {
  const letters = shape(word)
  let count = 0
  for (let at = letters.indexOf('vc'); at >= 0; at = letters.indexOf('vc', at + 2)) count++
  return count
}

/** Applies the first rule whose suffix fits, if the rest of the word measures more than `least`. */
function applyRules(word: string, rules: Rules, least: number): string {
  const rule = rules[word.slice(-1)]?.find(([suffix]) => word.endsWith(suffix))
  if (!rule) return word
  const rest = word.slice(0, -rule[0].length)
  return measure(rest) > least ? rest + rule[1] : word
}

function dropSuffix(word: string, suffix: string): string {
  if (!word.endsWith(suffix)) return word
  const rest = word.slice(0, -suffix.length)
  return measure(rest) > 1 ? rest : word
}

/** Porter's *o. */
function endsInShortSyllable(word: string, nltk: boolean): boolean {
  const letters = shape(word)
  return (letters.endsWith('cvc') && !/[wxy]$/.test(word)) || (nltk && letters === 'vc')
}

function step1a(word: string): string {
  if (word.endsWith('sses') || word.endsWith('ies')) return word.slice(0, -2)
  return word.endsWith('s') && !word.endsWith('ss') ? word.slice(0, -1) : word
}

function step1b(word: string, nltk: boolean): string {
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word
  const rest = word.replace(/(?:ed|ing)$/, '')
  if (rest === word || !shape(rest).includes('v')) return word
  if (/(?:at|bl|iz)$/.test(rest)) return `${rest}e`
  if (/([^aeiou])\1$/.test(rest)) {
    const keepsBoth = /[lsz]$/.test(rest) || (rest.endsWith('y') && (!nltk || shape(rest).endsWith('v')))
    return keepsBoth ? rest : rest.slice(0, -1)
  }
  return measure(rest) === 1 && endsInShortSyllable(rest, nltk) ? `${rest}e` : rest
}

function step1c(word: string, nltk: boolean): string {
  if (!word.endsWith('y')) return word
  const letters = shape(word.slice(0, -1))
  const changes = nltk ? letters.length > 1 && letters.endsWith('c') : letters.includes('v')
  return changes ? `${word.slice(0, -1)}i` : word
}

function nltkStep2(word: string): string {
  if (word.endsWith('alli') && measure(word.slice(0, -4)) > 0) return nltkStep2(word.slice(0, -2))
  if (word.endsWith('fulli')) return measure(word.slice(0, -5)) > 0 ? word.slice(0, -2) : word
  if (word.endsWith('logi')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word
  return applyRules(word, STEP_2, 0)
}

function dropEntOrIon(word: string): string {
  return dropSuffix(word, /[st]ion$/.test(word) ? 'ion' : 'ent')
}

function nltkStep4(word: string): string {
  if (word.endsWith('ment') && !word.endsWith('ement')) return dropSuffix(word, 'ment')
  if (!word.endsWith('ement') && /(?:ent|ion)$/.test(word)) return dropEntOrIon(word)
  return applyRules(word, STEP_4, 1)
}

function step5(word: string, nltk: boolean): string {
  let result = word
  if (word.endsWith('e')) {
    const rest = word.slice(0, -1)
    const size = measure(rest)
    if (size > 1 || (size === 1 && !endsInShortSyllable(rest, nltk))) result = rest
  }
  return result.endsWith('ll') ? dropSuffix(result, 'l') : result
}

/** The stemmer inside ROUGE-1.5.5, whose step 4 is three passes in a row. */
export function perlPorter(word: string): string {
  const inflectionless = step1c(step1b(step1a(word), false), false)
  const simplified = applyRules(applyRules(inflectionless, STEP_2, 0), STEP_3, 0)
  return step5(dropEntOrIon(dropSuffix(applyRules(simplified, STEP_4, 1), 'ment')), false)
}

/** NLTK's `PorterStemmer` in its default mode. */
export function nltkPorter(word: string): string {
  const irregular = NLTK_IRREGULAR.get(word)
  if (irregular !== undefined) return irregular
  const singular = /^.ies$/.test(word) ? word.slice(0, -1) : step1a(word)
  const present = singular.endsWith('ied')
    ? singular.slice(0, singular.length === 4 ? -1 : -2)
    : step1b(singular, true)
  return step5(nltkStep4(applyRules(nltkStep2(step1c(present, true)), STEP_3, 0)), true)
}
