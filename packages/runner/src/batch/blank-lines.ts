import type { CorpusEntry } from '@sumo/datasets'
import type { Example } from '@sumo/text'

const BLANK: Example = { id: '', text: '', references: [] }

/**
 * Takes the entries that are being read from standard input, and adds an empty document for each blank line, which
 * the reader passes over: whoever pairs answers with lines by counting needs one for those too. Input that is not
 * plain JSON Lines, such as CSV or gzip, is left as it is.
 */
export async function* withBlankLines(entries: AsyncIterable<CorpusEntry>): AsyncGenerator<CorpusEntry> {
  // Of each line that has begun and has had no answer, whether it is blank so far. The last may not have ended.
  const lines = [true]
  const decoder = new TextDecoder()
  let firstCharacter: string | undefined
  let answered = 0
  let wake = (): void => undefined

  const watch = (chunk: Buffer): void => {
    for (const [index, piece] of decoder.decode(chunk, { stream: true }).split('\n').entries()) {
      const text = piece.trim()
      firstCharacter ??= text[0]
      if (firstCharacter !== undefined && firstCharacter !== '{') return
      if (index > 0) lines.push(true)
      lines[lines.length - 1] &&= text === ''
    }
    wake()
  }
  function* blanks(): Generator<CorpusEntry> {
    for (; answered < lines.length - 1 && lines[answered]; answered++) yield { example: BLANK }
    answered -= lines.splice(0, Math.min(answered, lines.length - 1)).length
  }

  // While paused, a stream emits only what its reader takes.
  process.stdin.pause().on('data', watch)
  const iterator = entries[Symbol.asyncIterator]()
  try {
    for (let next = iterator.next(); ;) {
      const result = await Promise.race([next, new Promise<void>((resolve) => (wake = resolve))])
      yield* blanks()
      if (!result) continue
      if (result.done) return
      answered++
      yield result.value
      yield* blanks()
      next = iterator.next()
    }
  } finally {
    process.stdin.off('data', watch)
    iterator.return?.().catch(() => undefined)
  }
}
