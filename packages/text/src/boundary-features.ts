/**
 * The features of the gap before `words[at]`, for the classifier that finds sentences in text without punctuation.
 * Each is a letter for its template and then the words, which are in lower case.
 */
export function boundaryFeatures(words: string[], at: number): string[] {
  const [beforeLast = '', last, first, second = '', third = ''] = [-2, -1, 0, 1, 2].map(
    (offset) => words[at + offset],
  )
  return [
    'bias',
    `A${beforeLast}`,
    `B${last}`,
    `C${first}`,
    `D${second}`,
    `E${third}`,
    `F${last}_${first}`,
    `G${first}_${second}`,
    // Endings stand in for parts of speech.
    `H${last.slice(-2)}`,
    `I${second.slice(-2)}`,
  ]
}

export function normalizeWord(word: string): string {
  return word.toLowerCase().replace('’', "'")
}
