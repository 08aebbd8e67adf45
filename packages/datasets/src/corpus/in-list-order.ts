import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describeProblem, FileError, toFileError } from '@sumo/internal/file-error'
import type { Listed } from './id-lists'
import type { CorpusEntry } from './types'

/**
 * The entries that `listed` names, in its order, which is the order of other systems' line-aligned outputs.
 * Those that come before their turn wait on disk, so that memory stays flat.
 */
export async function* inListOrder(
  entries: AsyncIterable<CorpusEntry>,
  listed: Map<string, Listed>,
): AsyncGenerator<CorpusEntry> {
  const waiting = new Spool()
  let nextRank = 0
  try {
    for await (const entry of entries) {
      const { id } = entry.example ?? entry.skipped
      const listing = listed.get(id)
      // A record too broken to show its id may be one of those asked for.
      if (!listing) yield entry
      else if (listing.rank < nextRank || waiting.has(listing.rank)) {
        throw new FileError(listing.file, `the corpus holds "${id}" twice`, `line ${listing.line}`)
      } else {
        if (entry.example && listing.source) entry.example.source ??= listing.source
        if (listing.rank > nextRank) waiting.put(listing.rank, entry)
        else {
          yield entry
          while (waiting.has(++nextRank)) yield waiting.take(nextRank)
        }
      }
    }

    for (const [id, { rank, file, line }] of listed) {
      if (nextRank === 0 && waiting.isEmpty()) throw new FileError(file, 'names no document of this corpus')
      if (rank < nextRank) continue
      const message = describeProblem(file, `"${id}" is not in the corpus`, `line ${line}`)
      yield waiting.has(rank)
        ? waiting.take(rank)
        : { skipped: { reason: 'missing', message, file, line, id } }
    }
  } finally {
    waiting.close()
  }
}

/** Entries by rank, in a temporary file that has no name, so that nothing is left however the process ends. */
class Spool {
  private readonly places = new Map<number, { position: number; length: number }>()
  private descriptor?: number
  private size = 0

  isEmpty(): boolean {
    return this.size === 0
  }

  has(rank: number): boolean {
    return this.places.has(rank)
  }

  put(rank: number, entry: CorpusEntry): void {
    const bytes = Buffer.from(JSON.stringify(entry))
    try {
      this.descriptor ??= openNameless()
      writeFileSync(this.descriptor, bytes)
    } catch (error) {
      throw toFileError(tmpdir(), error)
    }
    this.places.set(rank, { position: this.size, length: bytes.length })
    this.size += bytes.length
  }

  take(rank: number): CorpusEntry {
    const { position, length } = this.places.get(rank) as { position: number; length: number }
    this.places.delete(rank)
    const bytes = Buffer.allocUnsafe(length)
    readSync(this.descriptor as number, bytes, 0, length, position)
    return JSON.parse(bytes.toString()) as CorpusEntry
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor)
  }
}

function openNameless(): number {
  const path = join(tmpdir(), `sumo-${crypto.randomUUID()}`)
  const descriptor = openSync(path, 'ax+', 0o600)
  rmSync(path)
  return descriptor
}
