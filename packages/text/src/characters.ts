/** White space as `\s` has it, plus the separators that Python and `wc` also split on. */
export const SPACE = String.raw`\s\x1c-\x1f\x85`

/** Chinese characters and kana, each of which counts as a word. */
export const IDEOGRAPH = String.raw`\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uff66-\uff9d\u{20000}-\u{323af}`

/** Thai, Lao, Myanmar and Khmer, whose words only a dictionary can find. */
export const UNSPACED = String.raw`\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff`

const WIDE_SPACE = new RegExp(`[${SPACE}]`)

export function isSpace(code: number): boolean {
  if (code <= 32) return code >= 28 || (code >= 9 && code <= 13)
  return code >= 0x85 && WIDE_SPACE.test(String.fromCharCode(code))
}

/** The first position in [from, end) that is not white space, or `end`. */
export function skipSpace(text: string, from: number, end: number = text.length): number {
  while (from < end && isSpace(text.charCodeAt(from))) from++
  return from
}

/** The end of [start, end) without its trailing white space. */
export function trimEnd(text: string, start: number, end: number): number {
  while (end > start && isSpace(text.charCodeAt(end - 1))) end--
  return end
}

// Cases are compared by mapping, since a pattern with \p{…} takes a millisecond to compile.
export function isUpper(character: string): boolean {
  return character < '\x80' ? character >= 'A' && character <= 'Z' : character !== character.toLowerCase()
}

export function isLower(character: string): boolean {
  if (character < '\x80') return character >= 'a' && character <= 'z'
  // Georgian has capitals in Unicode, but does not start sentences with them.
  return character !== character.toUpperCase() && (character < '\u10d0' || character > '\u10ff')
}

export function isDigit(character: string): boolean {
  return character >= '0' && character <= '9'
}

const WORD_CHARACTER = /[\p{L}\p{M}\p{N}\ud840-\ud888]/u

/** Whether one UTF-16 code unit is a letter, a mark or a digit. */
export function isWordCharacter(character: string): boolean {
  if (character < '\x80') return isLower(character) || isUpper(character) || isDigit(character)
  return (character < '\u2000' || character > '\u206f') && WORD_CHARACTER.test(character)
}

export function assertText(caller: string, text: unknown): asserts text is string {
  if (typeof text !== 'string') {
    throw new TypeError(`${caller}: the text must be a string, got ${text === null ? 'null' : typeof text}`)
  }
}
