import type { Range } from '@sumo/text'
import type MarkdownIt from 'markdown-it'

export type Token = ReturnType<MarkdownIt['parse']>[number]

/**
 * Makes `parser` record where each inline token stands in its block's content, which markdown-it does not. A token of
 * text gets its own characters; any other gets all that its rule consumed, such as a whole link.
 */
export function recordPlaces(parser: MarkdownIt): Map<Token, Range> {
  const places = new Map<Token, Range>()
  const rules = parser.inline.ruler.getRules('')
  parser.inline.ruler.before('text', 'places', (state, isSilent) => {
    if (isSilent) return false
    const { pos: start, tokens } = state
    const first = tokens.length
    let at = start - state.pending.length
    if (!rules.some((rule) => rule(state, false))) state.pending += state.src[state.pos++]
    if (state.pos >= state.posMax && state.pending !== '') state.pushPending()
    for (const token of tokens.slice(first)) {
      if (places.has(token)) continue
      const isText = token.type === 'text'
      places.set(token, isText ? { start: at, end: at + token.content.length } : { start, end: state.pos })
      // An autolink's text follows its "<".
      at += isText ? token.content.length : Number(token.markup === 'autolink')
    }
    return true
  })
  // These two would join tokens, and lose the places.
  parser.inline.ruler2.disable('fragments_join')
  parser.core.ruler.disable('text_join')
  return places
}
