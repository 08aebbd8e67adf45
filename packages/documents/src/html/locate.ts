import { decodeHTML } from 'entities/decode'
import { append, type Traced, traced, untraced } from '../parts/traced'
import type { TextNode } from './dom'

/** What parsing may change: a character reference, a line end, or a stray tag that it passes over. */
const CHANGED = /&#?\w+;?|\r\n?|<[a-z/!?][^>]*>/giy

/** A text node's text, with the place in `html` of each stretch of it. */
export function locate({ value, sourceCodeLocation }: TextNode, html: string): Traced {
  if (!sourceCodeLocation) return untraced(value)
  const { startOffset, endOffset } = sourceCodeLocation
  if (endOffset - startOffset === value.length && html.startsWith(value, startOffset))
    return traced(value, { source: { start: startOffset, end: endOffset } })

  const located = untraced()
  let done = 0
  // The parser puts a node's start inside a reference that follows a skipped line feed.
  const opening = /&#?\w*$/.exec(html.slice(Math.max(0, startOffset - 40), startOffset))?.[0].length ?? 0
  for (let at = startOffset - opening; at < endOffset && done < value.length;) {
    CHANGED.lastIndex = at
    const written = '&\r<'.includes(html[at]) ? CHANGED.exec(html)?.[0] : undefined
    let length = 0
    if (written === undefined) {
      while (
        at + length < endOffset &&
        html[at + length] === value[done + length] &&
        (length === 0 || !'&\r<'.includes(html[at + length]))
      )
        length++
    }
    const read =
      written === undefined
        ? value.slice(done, done + length)
        : written[0] === '\r'
          ? '\n'
          : written[0] === '&'
            ? decodeHTML(written)
            : written
    const end = at + (written?.length ?? Math.max(1, length))
    if (value.startsWith(read, done)) {
      append(located, traced(read, { source: { start: at, end } }))
      done += read.length
    }
    at = end
  }
  return { text: value, origins: located.origins }
}
