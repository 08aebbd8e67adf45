import type { Range } from '@sumo/text'

// Repeats are bounded, so that any input takes linear time.
const LETTERS = String.raw`[\p{L}\p{N}\p{M}\xad]{1,100}`
const TOKEN = [
  String.raw`(?:https?://|www\.)[^\s<>"]{0,500}[\w/]`,
  String.raw`-[LR][RSC]B-`,
  String.raw`(?:\p{L}\.){2,10}`,
  String.raw`(?:Mrs?|Ms|Dr|Prof|St|Jr|Sr|Inc|Co|Corp|Ltd|Gen|Gov|Sen|Rep|vs|al|\p{Lu})\.(?= \S)`,
  String.raw`(?<![^ ])['’](?:s|re|ve|ll|d|m)\b`,
  String.raw`${LETTERS}(?:(?:['’&@]|\.(?=\p{Ll})|(?<=\d)[.,:](?=\d))${LETTERS}){0,10}`,
  String.raw`[.!?]{1,20}|-{1,20}|\x60\x60|''|\S`,
].join('|')
const CLITIC = /(?<=.)(?:n['’]t|['’](?:s|re|ve|ll|d|m))$|(?<=^can)not$|(?<=^(?:gon|wan))na$|(?<=^got)ta$/i

let pattern: RegExp | undefined

/** Splits a sentence as Universal Dependencies does: punctuation, hyphens and clitics stand alone. */
export function tokenize(text: string, { start, end }: Range): Range[] {
  pattern ??= new RegExp(TOKEN, 'gu')
  const tokens: Range[] = []
  for (const { 0: token, index } of text.slice(start, end).matchAll(pattern)) {
    const first = start + index
    const cut = CLITIC.exec(token)?.index ?? 0
    if (cut > 0) tokens.push({ start: first, end: first + cut })
    tokens.push({ start: first + cut, end: first + token.length })
  }
  return tokens
}
