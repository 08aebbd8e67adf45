/** A binary heap that gives up first the item that `precedes` all others. */
export class Heap<Item> {
  private readonly items: Item[] = []

  constructor(private readonly precedes: (first: Item, second: Item) => boolean) {}

  push(item: Item): void {
    const { items } = this
    let at = items.length
    for (; at > 0 && this.precedes(item, items[(at - 1) >> 1]); at = (at - 1) >> 1)
      items[at] = items[(at - 1) >> 1]
    items[at] = item
  }

  pop(): Item | undefined {
    const { items } = this
    const top = items[0]
    const last = items.pop()
    if (last === undefined || items.length === 0) return last
    let at = 0
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this.precedes(items[child + 1], items[child])) child++
      if (!this.precedes(items[child], last)) break
      items[at] = items[child]
      at = child
    }
    items[at] = last
    return top
  }
}
