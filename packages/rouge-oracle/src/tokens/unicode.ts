interface Patterns {
  token: RegExp
  word: RegExp
  invisible: RegExp
}

const UNSPACED_SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Yi', 'Thai', 'Lao', 'Khmer', 'Myanmar']

let compiled: Patterns | undefined

/** Built on first use: classes of Unicode properties take milliseconds to compile. */
function patterns(): Patterns {
  if (compiled) return compiled
  // The marks of length and repetition in Japanese belong to no one script.
  const scripts = UNSPACED_SCRIPTS.map((script) => `\\p{Script=${script}}`).join('') + 'ー〆'
  const unspaced = `(?=[${scripts}])[\\p{L}\\p{Nl}]`
  const spaced = `(?!${unspaced})[\\p{L}\\p{N}]`
  compiled = {
    token: new RegExp(`${unspaced}\\p{M}*|${spaced}(?:${spaced}|\\p{M})*`, 'gu'),
    word: new RegExp(`${unspaced}[\\p{M}\\p{P}]*|(?:(?!${unspaced})\\S)+`, 'gu'),
    // Soft hyphens, joiners and direction marks sit inside words; a zero-width space parts them.
    invisible: new RegExp('(?!\\u200b)\\p{Default_Ignorable_Code_Point}', 'gu'),
  }
  return compiled
}

/** Runs of letters, digits and marks; in a script written without spaces, each letter with its marks. */
export function unicodeTokens(text: string): string[] {
  const { token, invisible } = patterns()
  return text.replace(invisible, '').normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').match(token) ?? []
}

/** Matches what a word limit counts: space-separated words, and single letters of unspaced scripts. */
export function unicodeWordPattern(): RegExp {
  return patterns().word
}
