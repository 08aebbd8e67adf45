import type { Origin, Range } from '@sumo/text'

/** A text that remembers where its stretches came from, through every change that is made to it. */
export interface Traced {
  text: string
  origins: Origin[]
}

export function untraced(text = ''): Traced {
  return { text, origins: [] }
}

/** A text that all comes from one place. */
export function traced(text: string, from: Omit<Origin, keyof Range>): Traced {
  return { text, origins: text === '' ? [] : [{ start: 0, end: text.length, ...from }] }
}

function isExact({ start, end, source }: Origin): boolean {
  return source !== undefined && source.end - source.start === end - start
}

function goesOn(last: Origin, next: Origin): boolean {
  if (last.end !== next.start || last.page !== next.page || last.time !== next.time) return false
  if (!last.source || !next.source) return last.source === next.source
  return last.source.end === next.source.start && isExact(last) && isExact(next)
}

/** Adds `piece` to the end of `whole`. */
export function append(whole: Traced, piece: Traced): void {
  const offset = whole.text.length
  whole.text += piece.text
  for (const origin of piece.origins) {
    const next = { ...origin, start: origin.start + offset, end: origin.end + offset }
    const last = whole.origins.at(-1)
    if (!last || !goesOn(last, next)) whole.origins.push(next)
    else {
      last.end = next.end
      if (last.source && next.source) last.source = { start: last.source.start, end: next.source.end }
    }
  }
}

export function join(pieces: Traced[], separator = ''): Traced {
  const whole = untraced()
  pieces.forEach((piece, index) => {
    if (index > 0) whole.text += separator
    append(whole, piece)
  })
  return whole
}

export function slice({ text, origins }: Traced, start: number, end = text.length): Traced {
  let first = 0
  for (let last = origins.length; first < last;) {
    const middle = (first + last) >> 1
    if (origins[middle].end <= start) first = middle + 1
    else last = middle
  }
  const kept: Origin[] = []
  for (let index = first; start < end && index < origins.length && origins[index].start < end; index++) {
    const origin = origins[index]
    const [from, to] = [Math.max(origin.start, start), Math.min(origin.end, end)]
    const part = { ...origin, start: from - start, end: to - start }
    if (origin.source && isExact(origin)) {
      const shift = origin.source.start - origin.start
      part.source = { start: from + shift, end: to + shift }
    }
    kept.push(part)
  }
  return { text: text.slice(start, end), origins: kept }
}

export function trim(whole: Traced): Traced {
  const start = whole.text.length - whole.text.trimStart().length
  return slice(whole, start, Math.max(start, whole.text.trimEnd().length))
}

/** The stretches between the matches of a global pattern. */
export function split(whole: Traced, pattern: RegExp): Traced[] {
  const pieces: Traced[] = []
  let done = 0
  for (const { 0: match, index } of whole.text.matchAll(pattern)) {
    pieces.push(slice(whole, done, index))
    done = index + match.length
  }
  return [...pieces, done === 0 ? whole : slice(whole, done)]
}

export function without(whole: Traced, pattern: RegExp): Traced {
  return join(split(whole, pattern))
}

/** `text` in the place of `old`, as one space stands for a run of them, or "&" for `&amp;`. */
export function standingFor(text: string, { origins }: Traced): Traced {
  const [first] = origins
  if (!first) return untraced(text)
  let source = first.source
  for (const next of origins)
    if (source && next.source?.start === source.end) source = { ...source, end: next.source.end }
  return { text, origins: [{ ...first, start: 0, end: text.length, ...(source && { source }) }] }
}

// eslint-disable-next-line no-control-regex -- `unwrap` counts the separators as white space
const SPACES = /[\s\x1c-\x1f\x85]*/y

function afterSpaces(text: string, from: number): number {
  SPACES.lastIndex = from
  SPACES.test(text)
  return SPACES.lastIndex
}

/** Carries the origins over to `text`, which is the old text with other white space and fewer hyphens. */
export function rewritten(old: Traced, text: string): Traced {
  if (old.origins.length === 0 || text === old.text) return { text, origins: old.origins }
  const result = untraced()
  for (let from = 0, to = 0; to < text.length && from < old.text.length;) {
    let same = 0
    while (
      to + same < text.length &&
      (old.text[from + same] === text[to + same] ||
        (old.text[from + same] === '‐' && text[to + same] === '-'))
    )
      same++
    // White space that the two share may be the start of a longer run in one of them.
    const isUneven =
      afterSpaces(old.text, from + same) > from + same || afterSpaces(text, to + same) > to + same
    while (isUneven && same > 0 && afterSpaces(text, to + same - 1) > to + same - 1) same--
    append(result, { ...slice(old, from, from + same), text: text.slice(to, to + same) })
    from += same
    to += same
    const [oldEnd, newEnd] = [afterSpaces(old.text, from), afterSpaces(text, to)]
    if (newEnd > to) append(result, standingFor(text.slice(to, newEnd), slice(old, from, oldEnd)))
    from = oldEnd > from || newEnd > to ? oldEnd : from + 1
    to = newEnd
  }
  return { text, origins: result.origins }
}

/** For a text whose sources index `middle.text`, the same text with the sources that `middle` has for those. */
export function through({ text, origins }: Traced, middle: Traced): Traced {
  const result = untraced()
  for (const origin of origins) {
    if (!origin.source) continue
    const own = text.slice(origin.start, origin.end)
    const found = slice(middle, origin.source.start, origin.source.end)
    result.text += text.slice(result.text.length, origin.start)
    append(result, isExact(origin) ? { ...found, text: own } : standingFor(own, found))
  }
  return { text, origins: result.origins }
}
