import type { DiscourseDependencies, RstTree } from '@sumo/text'
import { FileError } from '@sumo/internal/file-error'
import { buildTree, resolveParents, type DraftNode, type Link } from './build-tree'

interface Row extends Link {
  text: string
  /** How high in the constituent tree the EDU joins its head. */
  height: number
  relation: string
  multinuclear: boolean
}

/** Reads rst2dep's dependency format into a tree whose `li` conversion has the file's heads. */
export function parseRsd(source: string, name: string): RstTree {
  const rows = readRows(source, name)
  const heads = resolveParents(rows)
  const dependents = rows.map((): number[] => [])
  for (const [edu, head] of heads.entries()) dependents[head]?.push(edu)

  const drafts: DraftNode[] = []
  const addNode = (place: string): number =>
    drafts.push({ parent: -1, nuclearity: 'nucleus', relation: 'span', place }) - 1
  // For each EDU, the highest node that it heads, and the node that this one is a child of.
  const tops = rows.map(({ place }) => addNode(place))
  const holders = rows.map(() => -1)
  for (const [head, list] of dependents.entries()) {
    list.sort((a, b) => rows[a].height - rows[b].height || Math.abs(a - head) - Math.abs(b - head))
    let previous: Row | undefined
    for (const edu of list) {
      const row = rows[edu]
      const joinsPrevious =
        row.multinuclear &&
        previous?.multinuclear &&
        previous.relation === row.relation &&
        previous.height === row.height
      if (!joinsPrevious) {
        const below = drafts[tops[head]]
        below.parent = tops[head] = addNode(row.place)
        if (row.multinuclear) below.relation = row.relation
      }
      holders[edu] = tops[head]
      previous = row
    }
  }
  for (const [edu, { relation, multinuclear }] of rows.entries()) {
    const nuclearity = multinuclear ? 'nucleus' : 'satellite'
    Object.assign(drafts[tops[edu]], { parent: holders[edu], nuclearity, relation })
  }
  return buildTree(
    rows.map(({ text }) => text),
    drafts,
  )
}

/** Writes EDUs and their dependencies in rst2dep's ten-column `.rsd` format. */
export function serializeRsd(edus: string[], dependencies: DiscourseDependencies): string {
  const { heads, relations, multinuclear } = dependencies
  const lines = edus.map((text, edu) => {
    const relation = heads[edu] < 0 ? 'ROOT' : `${relations[edu]}_${multinuclear?.[edu] ? 'm' : 'r'}`
    const columns = [edu + 1, text, 0, '_', '_', '_', heads[edu] + 1, relation, '_', '_']
    return `${columns.map((column) => String(column).replace(/\s+/g, ' ')).join('\t')}\n`
  })
  return lines.join('')
}

function readRows(source: string, name: string): Row[] {
  const rows: Row[] = []
  for (const [index, line] of source.split('\n').entries()) {
    if (!line.trim() || line.startsWith('#')) continue
    const place = `${name}, line ${index + 1}`
    const columns = line.split('\t').map((column) => column.trim())
    if (columns.length < 10) {
      throw new FileError(place, `has ${columns.length} of 10 tab-separated columns: damaged or cut off`)
    }
    const [id, text, height, , , , head, label] = columns
    const relation = label.replace(/_[rm]$/, '')
    if (!/^[1-9]\d*$/.test(id)) throw new FileError(place, `the id must be a number from 1, got "${id}"`)
    if (!head) throw new FileError(place, 'the parent in column 7 is missing')
    const parent = head === '0' ? '' : head
    rows.push({
      id,
      parent,
      text,
      height: Number(height) || 0,
      relation,
      multinuclear: /_m$/.test(label),
      place,
    })
  }
  if (rows.length === 0) throw new FileError(name, 'has no tree: there are no rows')
  return rows
}
