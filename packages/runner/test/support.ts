import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '@sumo/internal/testing/articles'
import { onTestFinished } from 'vitest'

export const newFolder = () => scratchFolder(onTestFinished)

export function newFile(name: string, content: string) {
  const path = join(newFolder(), name)
  writeFileSync(path, content)
  return path
}

export async function collect<Item>(items: AsyncIterable<Item>) {
  const list: Item[] = []
  for await (const item of items) list.push(item)
  return list
}
