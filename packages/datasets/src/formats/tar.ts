import { causeOf } from '@sumo/internal/errors'
import { MEGABYTE } from '../io/bytes'
import { FileError } from '@sumo/internal/file-error'
import { RECORD_LIMIT } from '../io/lines'

export interface Member {
  name: string
  bytes: Buffer
}

/** The files of an unzipped tar archive that `isWanted`, each whole, in the archive's order. */
export async function* readTar(
  source: AsyncIterable<Buffer>,
  file: string,
  isWanted: (name: string) => boolean,
): AsyncGenerator<Member> {
  const { Parser } = await import('tar/parse')
  const members: Member[] = []
  let problem: string | undefined
  let hasEnded = false
  const parser = new Parser({
    strict: true,
    filter: (name) => isWanted(name),
    onReadEntry: (entry) => {
      if (entry.size > RECORD_LIMIT)
        problem ??= `${entry.path} is larger than the limit of ${RECORD_LIMIT / MEGABYTE} MB`
      const chunks: Buffer[] = []
      entry.on('end', () => {
        const isFile = entry.type === 'File' || entry.type === 'OldFile'
        if (isFile && !problem) members.push({ name: entry.path, bytes: Buffer.concat(chunks) })
      })
      entry.on('data', (chunk) => chunks.push(chunk))
    },
  })
  parser.on('error', (error: unknown) => (problem ??= `the archive is damaged (${causeOf(error)})`))
  parser.on('eof', () => (hasEnded = true))

  for await (const chunk of source) {
    if (!hasEnded) parser.write(chunk)
    yield* members.splice(0)
    if (problem) throw new FileError(file, problem)
  }
  if (!hasEnded) throw new FileError(file, 'the archive is cut short')
}
