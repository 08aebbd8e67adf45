import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { describe, expect, it } from 'vitest'
import { tarballOf } from '../../../scripts/pack.mjs'
import { publishedPackages, root } from '../../../scripts/workspace.mjs'

describe.each(publishedPackages())('the tarball of $name', (each) => {
  const bytes = new Uint8Array(readFileSync(tarballOf(each)))
  const contents = createPackageFromTarballData(bytes)

  it('passes publint', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' })
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([])
  })

  if (each.manifest.exports) {
    it('has types that resolve in every module system', async () => {
      expect(await checkPackage(contents)).toMatchObject({ types: { kind: 'included' }, problems: [] })
    })
  }

  it('holds the licence and a README', () => {
    const textOf = (name: string) => contents.readFile(`/node_modules/${each.manifest.name}/${name}`)
    expect(textOf('LICENSE')).toBe(readFileSync(join(root, 'LICENSE'), 'utf8'))
    expect(textOf('README.md')).toContain(`# ${each.manifest.name}`)
  })
})
