const MOST_ITEMS = 64
const MOST_CHARACTERS = 65_536
const LONGEST_WAIT_MILLISECONDS = 5

/**
 * Groups items, so that one message to a worker carries several. A group is sent on early when the source pauses,
 * since whoever feeds a pipe may want one answer before sending more, and when the source fails.
 */
export async function* inChunks<Item>(
  items: AsyncIterable<Item>,
  sizeOf: (item: Item) => number,
): AsyncGenerator<Item[]> {
  const iterator = items[Symbol.asyncIterator]()
  let next: Promise<IteratorResult<Item>> | undefined
  try {
    for (;;) {
      const first = await (next ?? iterator.next())
      next = undefined
      if (first.done) return
      const chunk = [first.value]
      let timer: NodeJS.Timeout | undefined
      const pause = new Promise<void>((resolve) => (timer = setTimeout(resolve, LONGEST_WAIT_MILLISECONDS)))
      for (let size = sizeOf(first.value); chunk.length < MOST_ITEMS && size < MOST_CHARACTERS;) {
        next = iterator.next()
        // The end of the source, or its error, stays in `next` until this chunk is out.
        const result = await Promise.race([next.catch(() => undefined), pause])
        if (!result || result.done) break
        next = undefined
        chunk.push(result.value)
        size += sizeOf(result.value)
      }
      clearTimeout(timer)
      yield chunk
    }
  } finally {
    // Not awaited: a source that is waiting for input would answer only when it got some.
    iterator.return?.().catch(() => undefined)
  }
}
