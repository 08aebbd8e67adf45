import { checkFlavor, checkText, toSettings } from '../checks'
import type { Flavor, RougeOptions, Settings } from '../options'
import { stemToken } from './stem'
import { isStopword } from './stopwords'
import { unicodeTokens, unicodeWordPattern } from './unicode'

function split(text: string, flavor: Flavor): string[] {
  if (flavor === 'unicode') return unicodeTokens(text)
  // İ and the Kelvin sign are the only characters that lower-case into ASCII, and Perl drops them.
  const cased = flavor === 'perl' ? text.replace(/[\u0130\u212a]/g, ' ') : text
  return cased.toLowerCase().match(/[a-z0-9]+/g) ?? []
}

function wordPattern(flavor: Flavor): RegExp {
  return flavor === 'unicode' ? unicodeWordPattern() : /[^ \t-\r]+/g
}

/** The length of a text as a word limit sees it. */
export function countWords(text: string, flavor: Flavor): number {
  return text.match(wordPattern(flavor))?.length ?? 0
}

export function cutToLimit(text: string, { flavor, maxWords }: Settings): string {
  if (maxWords === undefined) return text
  let words = 0
  for (const word of text.matchAll(wordPattern(flavor))) {
    if (++words > maxWords) return text.slice(0, word.index)
  }
  return text
}

export function tokensOf(text: string, { flavor, stem, removeStopwords }: Settings): string[] {
  let tokens = split(text, flavor)
  if (removeStopwords) tokens = tokens.filter((token) => !isStopword(token))
  if (stem)
    for (let index = 0; index < tokens.length; index++) tokens[index] = stemToken(tokens[index], flavor)
  return tokens
}

/** The tokens that `rouge` compares under the same options: lower-cased and, by default, stemmed. */
export function tokenize(text: string, options: RougeOptions = {}): string[] {
  checkText('tokenize', 'text', text)
  const settings = toSettings('tokenize', options)
  return tokensOf(cutToLimit(text, settings), settings)
}

/**
 * The share, from 0 to 1, of a text's letters and digits that a flavour cannot see. Above a half the
 * scores say little, and the `unicode` flavour is the cure.
 */
export function droppedShare(text: string, flavor: Flavor = 'perl'): number {
  checkText('droppedShare', 'text', text)
  if (checkFlavor('droppedShare', flavor) === 'unicode' || !/[\u0080-\uffff]/.test(text)) return 0
  const all = text.match(/[\p{L}\p{N}]/gu)?.length ?? 0
  return all === 0 ? 0 : 1 - split(text, flavor).join('').length / all
}
