/**
 * Maps with up to `window` items under way, and yields the results in input order, each as soon as it can: a
 * source that is waiting does not hold finished results back. An error of the source comes after them too.
 */
export async function* mapInOrder<Item, Result>(
  items: AsyncIterable<Item>,
  window: number,
  map: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const queue: Promise<Result>[] = []
  let ended = false
  let wakeReader = (): void => undefined
  let wakeConsumer = (): void => undefined

  const enqueue = (result: Promise<Result>): void => {
    // A rejection waits for its turn in the queue, and must not count as unhandled until then.
    result.catch(() => undefined)
    queue.push(result)
    wakeConsumer()
  }
  const read = async (): Promise<void> => {
    try {
      for await (const item of items) {
        while (queue.length >= window && !ended) await new Promise<void>((resolve) => (wakeReader = resolve))
        if (ended) return
        enqueue(map(item))
        // Lets the consumer write, and workers' answers and signals in, even if the source never waits.
        await new Promise(setImmediate)
      }
    } catch (error) {
      enqueue(Promise.reject(error))
    }
    ended = true
    wakeConsumer()
  }

  void read()
  try {
    while (queue.length > 0 || !ended) {
      if (queue.length === 0) await new Promise<void>((resolve) => (wakeConsumer = resolve))
      else {
        yield await queue[0]
        void queue.shift()
        wakeReader()
      }
    }
  } finally {
    ended = true
    wakeReader()
  }
}
