import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readRstTree } from '@sumo/datasets'
import { expect, it } from 'vitest'

const folder = join(process.env.SUMO_DATA!, 'formats/rst')
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.(rs3|dis|rsd)$/.test(name),
)
const hasNoTree = (name: string) => /only-segments|unannotated/.test(name)

it('finds the sample files', () => expect(files).toHaveLength(16))

it.each(files.filter(hasNoTree))('%s says that it has no tree', async (name) => {
  await expect(readRstTree(join(folder, name))).rejects.toThrow('has no tree')
})

it.each(files.filter((name) => !hasNoTree(name)))(
  '%s keeps every EDU, in one tree but for a title',
  async (name) => {
    const { tree } = await readRstTree(join(folder, name))
    const source = readFileSync(join(folder, name), 'utf8')
    expect(tree.edus).toHaveLength(source.match(/<segment |\(leaf |^\d+\t/gm)!.length)
    expect(tree.nodes.filter(({ parent }) => parent < 0)).toHaveLength(name.includes('maz-') ? 2 : 1)
  },
)
