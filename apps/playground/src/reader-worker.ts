import { parseDocument } from '@sumo/documents'
import { messageOf, type Reading } from './messages'

async function read(file: File): Promise<Reading> {
  const { name } = file
  const bytes = await file.arrayBuffer().catch(() => undefined)
  if (!bytes) return { error: `${name}: cannot be opened; it may be a folder` }
  try {
    return { name, document: await parseDocument(new Uint8Array(bytes), { name }) }
  } catch (error) {
    return { error: messageOf(error) }
  }
}

async function answer(files: File[], port: MessagePort): Promise<void> {
  const readings: Reading[] = []
  for (const file of files) readings.push(await read(file))
  port.postMessage(readings)
}

// Each request brings a channel for its answer.
addEventListener('message', ({ data, ports }: MessageEvent<File[]>) => void answer(data, ports[0]))
