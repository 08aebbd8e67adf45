/** Part `index` of `count`, from 1: record number `index`, and every `count`-th after it. */
export interface Shard {
  index: number
  count: number
}

/** Returns the test of whether the record at a position belongs to the shard. */
export function shardTest(shard: Shard = { index: 1, count: 1 }): (position: number) => boolean {
  const { index, count } = shard
  if (!Number.isSafeInteger(index) || !Number.isSafeInteger(count) || index < 1 || index > count) {
    throw new RangeError(`shard must have whole numbers with 1 <= index <= count, got ${index}/${count}`)
  }
  return (position) => position % count === index - 1
}

/** The shard's items, each made into a task's input. */
export async function* takeShard<Item, Input>(
  items: AsyncIterable<Item> | Iterable<Item>,
  shard: Shard | undefined,
  toInput: (item: Item) => Input,
): AsyncGenerator<Input> {
  const belongs = shardTest(shard)
  let position = 0
  for await (const item of items) if (belongs(position++)) yield toInput(item)
}
