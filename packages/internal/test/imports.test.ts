import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { workspacePackages } from '../../../scripts/workspace.mjs'

/** The diagram in docs/architecture.md, from the ground up. */
const TIERS = [
  ['internal'],
  ['text', 'matrix-tree', 'mst-decoder', 'tree-knapsack', 'rouge-oracle'],
  ['selection', 'transformer-encoder'],
  ['sumo', 'discourse-parser', 'datasets', 'tree-view'],
  ['runner'],
  ['cli', 'playground'],
]
const tierOf = (name: string) => TIERS.findIndex((tier) => tier.includes(name))

/** Static, dynamic and type imports alike. */
function importsUnder(source: string) {
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(join(source, file), 'utf8'), true, true)
        .importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
    )
}

const packages = workspacePackages()
const peers = packages.flatMap(({ manifest }) => Object.keys(manifest.peerDependencies ?? {}))

describe.each(packages)('$name', ({ folder, name, manifest }) => {
  const source = join(folder, 'src')
  const imports = importsUnder(source)
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })
  const othersAmong = (specifiers: string[]) =>
    specifiers
      .map((specifier) => /^@sumo\/([^/]+)/.exec(specifier)?.[1] ?? name)
      .filter((other) => other !== name)
  const imported = othersAmong(imports.map(({ specifier }) => specifier))

  it('depends only on lower tiers', () => {
    expect(TIERS.flat()).toContain(name)
    const others = [...imported, ...othersAmong(declared)]
    expect(others.filter((other) => tierOf(other) >= tierOf(name))).toEqual([])
  })

  it('reaches other packages only by their names', () => {
    const leaves = ({ file, specifier }) =>
      /^\..*\/src\b/.test(specifier) &&
      relative(folder, resolve(source, dirname(file), specifier)).startsWith('..')
    expect(imports.filter(leaves)).toEqual([])
  })

  // The build would inline a package that is not declared, and hide the mistake.
  it('declares the packages that it imports', () => {
    expect(imported.filter((other) => other !== 'internal' && !declared.includes(`@sumo/${other}`))).toEqual(
      [],
    )
  })

  it("imports the packages that it declares, unless it supplies another's peer", () => {
    const own = othersAmong(declared.filter((each) => !(peers.includes(each) && manifest.bin)))
    expect(own.filter((other) => !imported.includes(other))).toEqual([])
  })
})
