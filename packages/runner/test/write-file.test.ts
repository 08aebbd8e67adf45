import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileAtomically } from '@sumo/runner'
import { expect, it } from 'vitest'
import { newFolder } from './support'

it('leaves the old file, no temporary one and no listener when writing fails midway', async () => {
  const folder = newFolder()
  const path = join(folder, 'out.txt')
  writeFileSync(path, 'old')
  const listeners = process.listenerCount('SIGINT')
  async function* content() {
    yield 'new'
    throw new Error('midway')
  }
  await expect(writeFileAtomically(path, content())).rejects.toThrow('midway')
  expect(readdirSync(folder)).toEqual(['out.txt'])
  expect(readFileSync(path, 'utf8')).toBe('old')
  expect(process.listenerCount('SIGINT')).toBe(listeners)
})

it('makes missing folders, and says so when the path is one', async () => {
  const folder = newFolder()
  await writeFileAtomically(join(folder, 'a/b/out.txt'), 'new')
  expect(readFileSync(join(folder, 'a/b/out.txt'), 'utf8')).toBe('new')
  await expect(writeFileAtomically(folder, 'new')).rejects.toThrow(`${folder}: cannot write: it is a folder`)
})

it.skipIf(process.platform === 'win32')(
  'writes through a link, and keeps a private file private',
  async () => {
    const [path, link] = ['real.txt', 'link.txt'].map((name) => join(newFolder(), name))
    writeFileSync(path, 'old', { mode: 0o600 })
    symlinkSync(path, link)
    await writeFileAtomically(link, 'new')
    expect(lstatSync(link).isSymbolicLink()).toBe(true)
    expect(readFileSync(path, 'utf8')).toBe('new')
    expect(statSync(path).mode & 0o777).toBe(0o600)
  },
)
