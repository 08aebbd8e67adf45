// Node only.
import { open, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { EncoderFolder } from '@sumo/internal/encoder-folder'
import { explainFileError, messageOf } from '@sumo/internal/errors'
import { readBytes } from '@sumo/internal/read-bytes'
import { writeAtomically } from '@sumo/internal/write-atomically'
import { CHECKPOINT_FILE, INT8_FILE, parseObject, StoreError, type Store } from './load'

/** Holds each tensor that has come until all have, so that a download which is cut off goes on from there. */
const PARTS = 'parts'

async function readPart(path: string, start: number, end: number): Promise<Uint8Array> {
  const file = await open(path)
  try {
    const bytes = new Uint8Array(Math.max(0, Math.min(end, (await file.stat()).size) - start))
    await file.read(bytes, 0, bytes.length, start)
    return bytes
  } finally {
    await file.close()
  }
}

export function nodeStore({ path, hub, find, lacking }: EncoderFolder): Store {
  const name = hub?.name ?? path
  const need: (...parameters: Parameters<typeof find>) => Promise<string> = async (file, options) => {
    const found = await find(file, options).catch((error: unknown) => {
      throw (error as Error).name === 'AbortError'
        ? error
        : new StoreError(messageOf(error), { cause: error })
    })
    if (found) return found
    throw new StoreError(lacking(file))
  }
  return {
    name,
    placeOf: (file) => join(path, file),
    expected: hub?.sha256?.[INT8_FILE],
    isRemote: Boolean(hub),
    read: async (file) =>
      readBytes(await need(file, { check: async (part) => void parseObject(await readFile(part)) })),
    async readCheckpoint(start, end, onBytes) {
      const found = await need(
        CHECKPOINT_FILE,
        hub && {
          range: { start, end },
          saveAs: join(PARTS, `${start}-${end}`),
          onProgress: ({ receivedBytes }) => onBytes?.(receivedBytes),
        },
      )
      return readPart(found, hub ? 0 : start, hub ? end - start : end).catch((error: unknown) => {
        throw new StoreError(messageOf(explainFileError(found, 'read', error)))
      })
    },
    recall: () => readFile(join(path, INT8_FILE)).catch(() => undefined),
    async keep(bytes) {
      if (!hub) return
      if (bytes) await writeAtomically({ [join(path, INT8_FILE)]: bytes })
      await rm(join(path, PARTS), { recursive: true, force: true, maxRetries: 3 })
    },
  }
}
