/**
 * `JSON.stringify` leaves some characters raw that a terminal obeys (C1 controls) or that some readers of lines take
 * for a line's end (U+0085, U+2028, U+2029). Escaped, they parse to the same text.
 */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(
    /[\x7f-\x9f\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
