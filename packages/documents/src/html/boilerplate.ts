import { isProse, unwrap } from '@sumo/text'
import { endsSentence } from '../parts/prose'
import type { PagePart } from './parts-of'

/** What a site says to its reader around an article: follow, subscribe, write, agree. */
const APPEAL = new RegExp(
  [
    String.raw`\bfollow (?:us|him|her|me|them|@\w+|\S+(?: \S+)? on (?:twitter|facebook|instagram))\b`,
    String.raw`(?:^|[.!?] |\W )(?:subscribe (?:to|now|here|for)|sign up (?:for|to|here|now)|join our|like this (?:story|article)|share (?:this|it)|chat with us)\b`,
    String.raw`\bclick here\b|\b(?:our|free|daily|weekly) newsletters?\b|\b(?:in|to) your inbox\b`,
    String.raw`\b(?:can|may) be reached at\b|\b(?:e-?mail|contact|reach|write to) .{0,40} at \S+@|\bcontributed (?:to this (?:report|story|article)|reporting)\b`,
    String.raw`©|\ball rights reserved\b|^copyright\b|\baffiliate (?:commission|links?)\b|\b(?:site|we) uses? cookies\b`,
  ].join('|'),
  'i',
)
const LONGEST_APPEAL = 400
/** How many blocks at the end of an article are looked at. */
const TAIL = 6

/** Sets aside, as captions, what a site adds to its articles and Readability leaves in. */
export function markBoilerplate(article: PagePart[], isBeside: (part: PagePart) => boolean): void {
  const prose = article.filter(({ kind }) => isProse(kind))
  const length = prose.reduce((sum, { text }) => sum + text.length, 0)
  const isAdded = prose.map((part, index) => {
    const text = unwrap(part.text)
    const isAtEdge = index === 0 || index >= prose.length - TAIL
    if (part.kind !== 'quote' && isBeside(part)) return true
    if (part.linked > 0.8 && part.kind === 'paragraph' && text.length < LONGEST_APPEAL) return true
    return (
      text.length <= LONGEST_APPEAL &&
      (isAtEdge || part.linked > 0 || text.startsWith('©')) &&
      APPEAL.test(text)
    )
  })
  // After the last sentence come tags, counters, dates and lists of links.
  for (let index = prose.length - 1; index > 0; index--) {
    const { kind, text, linked } = prose[index]
    const isScrap = kind === 'paragraph' && !endsSentence(text.trim()) && unwrap(text).length <= 60
    if (!isAdded[index] && !isScrap && !(kind === 'list-item' && linked > 0.8)) break
    isAdded[index] = true
  }
  // If most of the text looks added, that is what the page is about.
  const added = prose.filter((_, index) => isAdded[index])
  if (added.reduce((sum, { text }) => sum + text.length, 0) < 0.5 * length)
    for (const part of added) part.kind = 'caption'
}
