// By hand, since `string-width` has no CommonJS build and cannot say where a width ends.
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u
const DOUBLE_WIDTH =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u

function columnsOf(character: string): number {
  if (character < '\u0300') return 1
  return ZERO_WIDTH.test(character) ? 0 : DOUBLE_WIDTH.test(character) ? 2 : 1
}

/** How many code units of the text fit in so many terminal columns. */
function fit(text: string, columns: number): number {
  let length = 0
  for (const character of text) {
    columns -= columnsOf(character)
    if (columns < 0) break
    length += character.length
  }
  return length
}

export function truncate(text: string, columns: number): string {
  return fit(text, columns) === text.length ? text : `${text.slice(0, fit(text, columns - 1)).trimEnd()}…`
}

/** Breaks at spaces where it can. `columns` must be at least 2, the widest character. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = []
  let rest = text
  for (let end = fit(rest, columns); end < rest.length; end = fit(rest, columns)) {
    const space = rest.slice(0, end + 1).lastIndexOf(' ')
    lines.push(rest.slice(0, space > 0 ? space : end))
    rest = rest.slice(space > 0 ? space + 1 : end)
  }
  return [...lines, rest]
}
