/** Heads, with what is needed to walk them from the top. */
export interface Forest {
  heads: number[]
  roots: number[]
  children: number[][]
  /** Depth first, so a unit's descendants follow it directly. Units on a cycle are missing. */
  order: number[]
  depths: number[]
  /** How many units hang below each one. */
  covered: number[]
}

export function toForest(heads: number[]): Forest {
  const roots: number[] = []
  const children = heads.map((): number[] => [])
  heads.forEach((head, unit) => (head < 0 ? roots : children[head]).push(unit))
  const order: number[] = []
  const depths = heads.map(() => 0)
  const stack = [...roots].reverse()
  for (let unit = stack.pop(); unit !== undefined; unit = stack.pop()) {
    order.push(unit)
    if (heads[unit] >= 0) depths[unit] = depths[heads[unit]] + 1
    for (let child = children[unit].length - 1; child >= 0; child--) stack.push(children[unit][child])
  }
  const covered = heads.map(() => 0)
  for (const unit of [...order].reverse()) if (heads[unit] >= 0) covered[heads[unit]] += covered[unit] + 1
  return { heads, roots, children, order, depths, covered }
}

/** The units below any of `tops`, in document order, without `tops` themselves. */
export function descendantsOf({ heads, order }: Forest, tops: number[]): number[] {
  const own = new Set(tops)
  const below = new Set<number>()
  for (const unit of order)
    if (!own.has(unit) && (own.has(heads[unit]) || below.has(heads[unit]))) below.add(unit)
  return [...below].sort((a, b) => a - b)
}
