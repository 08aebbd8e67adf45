import type { RstTree } from '@sumo/text'
import { FileError } from '@sumo/internal/file-error'
import { buildTree, type DraftNode } from './build-tree'

interface Bracket extends Omit<DraftNode, 'parent'> {
  parent?: Bracket
  text?: string
  /** The numbers of its first and last EDU, as the file states them. */
  stated?: number[]
  firstLeaf: number
}

const PARAGRAPH_MARK = /<P>/g
// An EDU's text may hold any parentheses, balanced or not; only the marks around it count.
// RST-DT leaves "//TT_ERR" after a few brackets.
const ITEM =
  /\s+|\/\/TT_ERR|\(\s*(?<role>Root|Nucleus|Satellite)\b|\(\s*text\s+_!(?<text>(?:(?!\(text _!)[^])*?)_!\s*\)|\(\s*(?<key>span|leaf|rel2par|prom)\s(?<value>[^()]*)\)|(?<close>\))/iy

/** Reads RST-DT's bracketed format, with the EDUs that its `<P>` marks as the last of a paragraph. */
export function parseDis(source: string, name: string): { tree: RstTree; endsParagraph: boolean[] } {
  const leaves: Bracket[] = []
  const inner: Bracket[] = []
  let open: Bracket | undefined
  let line = 1
  for (let offset = 0; offset < source.length; offset = ITEM.lastIndex) {
    ITEM.lastIndex = offset
    const match = ITEM.exec(source)
    const place = `${name}, line ${line}`
    if (!match) {
      const rest = source.slice(offset)
      if (open && !rest.includes(')')) break
      throw new FileError(place, `cannot read ${JSON.stringify(rest.slice(0, 30))}: damaged or cut off`)
    }
    const { role, text, key, value, close } = match.groups ?? {}
    if (role) {
      const nuclearity = role.toLowerCase() === 'satellite' ? 'satellite' : 'nucleus'
      if (!open && role.toLowerCase() !== 'root') throw new FileError(place, `a ${role} outside the Root`)
      if (open?.text !== undefined) throw new FileError(open.place, 'this leaf is never closed')
      open = { parent: open, nuclearity, relation: open ? '' : 'span', place, firstLeaf: leaves.length }
    } else if (text !== undefined || key || close) {
      if (!open) throw new FileError(place, `${JSON.stringify(match[0].slice(0, 30))} outside the Root`)
      if (text !== undefined) open.text = text
      else if (/^rel2par$/i.test(key)) open.relation = value.trim()
      else if (/^(span|leaf)$/i.test(key)) open.stated = value.trim().split(/\s+/).map(Number)
      else if (close) {
        ;(open.text === undefined ? inner : leaves).push(open)
        checkBracket(open, leaves)
        open = open.parent
      }
    }
    line += match[0].split('\n').length - 1
  }
  if (open) throw new FileError(open.place, 'cut off: the node that opens here is never closed')
  if (leaves.length === 0) throw new FileError(name, 'has no tree: there is no Root')

  const brackets = [...leaves, ...inner]
  const indexOf = new Map<Bracket | undefined, number>(brackets.map((bracket, index) => [bracket, index]))
  const texts = leaves.map(({ text }) => text ?? '')
  const tree = buildTree(
    texts.map((text) => text.replace(PARAGRAPH_MARK, ' ')),
    brackets.map((bracket) => ({ ...bracket, parent: indexOf.get(bracket.parent) ?? -1 })),
  )
  return { tree, endsParagraph: texts.map((text) => text.search(PARAGRAPH_MARK) >= 0) }
}

/** The numbers that a node states show whether lines went missing inside it. */
function checkBracket({ place, relation, stated, firstLeaf, text }: Bracket, leaves: Bracket[]): void {
  const held = leaves.length - firstLeaf
  if (held === 0) throw new FileError(place, 'this node has neither text nor children')
  if (text !== undefined && held > 1) throw new FileError(place, 'this node has both text and children')
  if (!relation) throw new FileError(place, 'this node has no rel2par')
  if (stated && stated[stated.length - 1] - stated[0] + 1 !== held) {
    throw new FileError(place, `this node claims EDUs ${stated.join(' to ')} but holds ${held}`)
  }
}
