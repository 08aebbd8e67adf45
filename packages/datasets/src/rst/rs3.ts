import type { RstTree } from '@sumo/text'
import { SaxesParser } from 'saxes'
import { FileError } from '@sumo/internal/file-error'
import { buildTree, resolveParents, type DraftNode, type Link } from './build-tree'

/** A `<segment>` or a `<group>`. */
interface Element extends Link {
  relation: string
  /** `segment`, or the group's type. */
  type: string
  text: string
}

interface Markup {
  segments: Element[]
  groups: Element[]
  /** For each relation in the header, its declared types: `rst`, `multinuc` or both. */
  relationTypes: Map<string, string[]>
}

/** Reads `.rs3`, and the primary tree of `.rs4`, whose signals and secondary edges are no part of it. */
export function parseRs3(xml: string, name: string): RstTree {
  const { segments, groups, relationTypes } = readMarkup(xml, name)
  if (segments.length === 0) throw new FileError(name, 'has no tree: there is no <segment>')
  if (segments.length > 1 && segments.every(({ parent }) => !parent)) {
    throw new FileError(name, `has no tree: none of its ${segments.length} segments is linked to another`)
  }
  const elements = [...segments, ...groups]
  const parents = resolveParents(elements)

  const isNucleus = ({ relation, place }: Element, parent: Element): boolean => {
    if (!relation) throw new FileError(place, 'has a parent but no relname')
    if (parent.type === 'segment') {
      if (relation === 'span') throw new FileError(place, 'a "span" must hang from a group, not a segment')
      return false
    }
    if (relation === 'span') return true
    const types = relationTypes.get(relation.toLowerCase())
    if (parent.type === 'span') return types !== undefined && !types.includes('rst')
    return types?.includes('multinuc') ?? true
  }

  // A satellite names its nucleus as its parent, so the node that holds them both has to be added.
  const drafts = [...elements, ...elements].map(({ place }, node): DraftNode => {
    const parent = node < elements.length ? node + elements.length : -1
    return { parent, nuclearity: 'nucleus', relation: 'span', place }
  })
  for (const [index, element] of elements.entries()) {
    const parent = parents[index]
    if (parent < 0) continue
    const holder = drafts[index + elements.length]
    holder.relation = element.relation
    if (isNucleus(element, elements[parent])) holder.parent = parent
    else Object.assign(holder, { parent: parent + elements.length, nuclearity: 'satellite' })
  }
  return buildTree(
    segments.map(({ text }) => text),
    drafts,
  )
}

/** saxes knows only XML's five entities and never opens another file, so any other entity is an error. */
function readMarkup(xml: string, name: string): Markup {
  const markup: Markup = { segments: [], groups: [], relationTypes: new Map() }
  const parser = new SaxesParser()
  let segment: Element | undefined
  let ended = false
  const addText = (text: string): void => {
    if (segment) segment.text += text
  }
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '')
    throw new FileError(name, `${ended ? 'cut off or empty' : 'bad XML'}: ${cause}`, `line ${parser.line}`)
  })
  parser.on('opentag', (tag) => {
    const attribute = (key: string): string => (tag.attributes[key] ?? '').trim()
    if (tag.name === 'rel') {
      const relation = attribute('name').toLowerCase()
      markup.relationTypes.set(relation, [...(markup.relationTypes.get(relation) ?? []), attribute('type')])
    } else if (tag.name === 'segment' || tag.name === 'group') {
      const element = {
        id: attribute('id'),
        parent: attribute('parent'),
        relation: attribute('relname'),
        type: tag.name === 'segment' ? 'segment' : attribute('type'),
        text: '',
        place: `${name}, line ${parser.line}`,
      }
      if (tag.name === 'group') markup.groups.push(element)
      else markup.segments.push((segment = element))
    }
  })
  parser.on('closetag', (tag) => {
    if (tag.name === 'segment') segment = undefined
  })
  // The text is decoded already, and editors leave blank lines before the declaration, which XML forbids.
  parser.write(xml.replace(/^(\s*)<\?xml\s[^>]*>/, '$1'))
  ended = true
  parser.close()
  return markup
}
