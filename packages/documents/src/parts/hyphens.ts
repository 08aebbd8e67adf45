/** A hyphen at the end of a line, between two runs of letters. */
interface Break {
  left: string
  right: string
  /** Whether either run is itself joined to another by a hyphen, as in "state-of-/the-art". */
  inCompound: boolean
}

/** `soft` was put there by a typesetter, and `hard` by the writer. `either` spelling exists; `unknown` has neither. */
type Verdict = 'soft' | 'hard' | 'either' | 'unknown'

const LINE_END_HYPHEN = /[-‐][ \t]*\n[ \t]*/g
const LONGEST_WORD = 40
const PARTICLES = new Set(['up', 'out', 'off', 'in', 'on', 'and', 'or', 'to'])
const PREFIXES = new Set(['non', 'co', 'ex', 'pre', 'mid', 'sub', 're'])

function breakAt(text: string, start: number, end: number): Break | undefined {
  const before = /([-‐]?)([\p{L}\p{M}]{2,})$/u.exec(text.slice(Math.max(0, start - LONGEST_WORD), start))
  const after = /^([\p{L}\p{M}]{2,})([-‐]?)/u.exec(text.slice(end, end + LONGEST_WORD))
  if (!before || !after) return undefined
  return { left: before[2], right: after[1], inCompound: before[1] !== '' || after[2] !== '' }
}

/** Those of `wanted` that are English words. */
export async function englishAmong(wanted: Set<string>): Promise<Set<string>> {
  const { default: words } = await import('../data/english-words.mjs')
  return new Set(
    wanted.size < 10
      ? [...wanted].filter((word) => words.includes(`\n${word}\n`))
      : words.split('\n').filter((word) => wanted.has(word)),
  )
}

/** The words of the texts in lower case, and each two that a hyphen joins within a line. */
function spellingsIn(texts: string[]): Set<string> {
  const spellings = new Set<string>()
  for (const text of texts) {
    for (const [word] of text
      .toLowerCase()
      .matchAll(/[\p{L}\p{M}]{1,40}(?:[-‐]\s*[\p{L}\p{M}]{1,40}){0,9}/gu)) {
      const pieces = word.split(/[-‐]/)
      pieces.forEach((piece, index) => {
        const next = pieces.at(index + 1)
        if (/^\s/.test(piece) || /^\s/.test(next ?? '')) return
        spellings.add(piece)
        if (next) spellings.add(`${piece}-${next}`)
      })
    }
  }
  return spellings
}

function judge(found: Break, used: Set<string>, english: Set<string>): Verdict {
  const left = found.left.toLowerCase()
  const right = found.right.toLowerCase()
  if (used.has(`${left}-${right}`)) return used.has(left + right) ? 'either' : 'hard'
  if (used.has(left + right)) return 'soft'
  if (english.has(left + right)) {
    const isWord = (half: string): boolean => half.length > 3 && english.has(half)
    const couldBeCompound = (isWord(left) || PREFIXES.has(left)) && (isWord(right) || PARTICLES.has(right))
    return couldBeCompound || found.inCompound ? 'either' : 'soft'
  }
  if (found.inCompound || PARTICLES.has(right) || /^\p{Lu}\p{Ll}/u.test(found.right)) return 'hard'
  if (PREFIXES.has(left) && english.has(right)) return 'hard'
  // Names are not in the list, so "Brad-/ford" cannot be told by its halves. "London-/based" can, by its second.
  if (found.left !== left && !used.has(left)) {
    return english.has(right) && (used.has(right) || /^...+(?:ed|ing)$/.test(right)) ? 'hard' : 'unknown'
  }
  return english.has(left) && english.has(right) ? 'hard' : 'unknown'
}

/**
 * Joins the words that were split at the ends of lines ("flood-/ing"), and leaves compounds ("well-/known").
 * The document's own spelling decides, then an English word list, then whether the document splits words at all.
 */
export async function mendHyphens(texts: string[]): Promise<string[]> {
  const breaks = texts.flatMap((text) =>
    Array.from(text.matchAll(LINE_END_HYPHEN), ({ 0: gap, index }) =>
      breakAt(text, index, index + gap.length),
    ),
  )
  const found = breaks.filter((candidate) => candidate !== undefined)
  if (found.length === 0) return texts
  const forms = found.flatMap(({ left, right }) => [left, right, left + right])
  const english = await englishAmong(new Set(forms.map((form) => form.toLowerCase())))
  const used = spellingsIn(texts)
  const verdicts = breaks.map((candidate) => candidate && judge(candidate, used, english))
  const count = (verdict: Verdict): number => verdicts.filter((other) => other === verdict).length
  const splitsWords =
    2 * count('soft') > count('hard') + count('either') / 2 || count('unknown') > count('hard') + 1

  let next = 0
  return texts.map((text) =>
    text.replace(LINE_END_HYPHEN, (gap) => {
      const verdict = verdicts[next++]
      return verdict === 'soft' || (verdict && verdict !== 'hard' && splitsWords) ? '' : gap.replace('‐', '-')
    }),
  )
}
