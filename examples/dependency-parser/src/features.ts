import type { Token } from './treebank'

/** What the model sees of the arc `head` → `dependent`; head -1 is the root. */
export function arcFeatures(tokens: Token[], head: number, dependent: number): string[] {
  const { word, tag } = tokens[dependent]
  if (head < 0) return [`root ${tag}`]
  const pair = `${tokens[head].tag} ${head < dependent ? '→' : '←'} ${tag}`
  const between = tokens.slice(Math.min(head, dependent) + 1, Math.max(head, dependent))
  return [
    pair,
    `${pair} distance ${Math.min(between.length, 4)}`,
    `${pair} head ${tokens[head].word}`,
    `${pair} dependent ${word}`,
    ...between.map((token) => `${pair} over ${token.tag}`),
    ...between.filter((token) => token.tag === 'ADP').map((token) => `${pair} preposition ${token.word}`),
  ]
}
