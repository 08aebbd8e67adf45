import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { workspacePackages } from '../../../scripts/workspace.mjs'

/** The diagram in docs/architecture.md, from the ground up. */
const TIERS = [
  // These two are private, and the build inlines them.
  ['internal', 'experiments'],
  ['text', 'matrix-tree', 'mst-decoder', 'tree-knapsack', 'rouge-oracle'],
  ['selection', 'transformer-encoder', 'documents'],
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

/**
 * The circles among files and folders. An import counts between the two entries of the folder where its ends part
 * ways, so `a/x.ts → b/y.ts` with `b/z.ts → a/w.ts` is a circle, though no file is on one.
 */
function circlesAmong(imports: { file: string; specifier: string }[]) {
  const edges = new Map<string, Map<string, string>>()
  for (const { file, specifier } of imports.filter(({ specifier }) => specifier.startsWith('.'))) {
    const ends = [file, join(dirname(file), specifier)].map((path) => path.replace(/\.[jt]s$/, '').split(sep))
    const depth = ends[0].findIndex((name, at) => name !== ends[1][at])
    const [from, to] = ends.map((names) => [...names, 'index'].slice(0, depth + 1).join('/'))
    if (depth >= 0) edges.set(from, (edges.get(from) ?? new Map()).set(to, `${file} imports ${specifier}`))
  }
  const circles: string[] = []
  const visited = new Set<string>()
  const visit = (node: string, path: string[]) => {
    if (path.includes(node)) {
      const circle = [...path.slice(path.indexOf(node)), node]
      circles.push(
        circle
          .slice(1)
          .map((to, at) => edges.get(circle[at]).get(to))
          .join('; '),
      )
    } else if (!visited.has(node)) {
      visited.add(node)
      for (const next of edges.get(node)?.keys() ?? []) visit(next, [...path, node])
    }
  }
  for (const node of edges.keys()) visit(node, [])
  return circles
}

it.each([
  [{ 'a.ts': './b', 'b.ts': './c', 'c.ts': './a' }, 1],
  [{ 'a/x.ts': '../b/y', 'b/z.ts': '../a/w' }, 1],
  [{ 'a/x.ts': '.', 'a/index.ts': './x' }, 1],
  [{ 'index.ts': './a/x', 'a/x.ts': '../types' }, 0],
])('counts the circles in %j', (files, count) => {
  const imports = Object.entries(files).map(([file, specifier]) => ({ file, specifier }))
  expect(circlesAmong(imports)).toHaveLength(count)
})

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

  it('has no circle between its files or its folders, not even of types', () => {
    expect(circlesAmong(imports)).toEqual([])
  })

  it('reaches other packages only by their names', () => {
    const leaves = ({ file, specifier }) =>
      /^\..*\/src\b/.test(specifier) &&
      relative(folder, resolve(source, dirname(file), specifier)).startsWith('..')
    expect(imports.filter(leaves)).toEqual([])
  })

  // The build would inline a package that is not declared, and hide the mistake.
  it('declares the packages that it imports', () => {
    expect(imported.filter((other) => tierOf(other) > 0 && !declared.includes(`@sumo/${other}`))).toEqual([])
  })

  it("imports the packages that it declares, unless it supplies another's peer", () => {
    const own = othersAmong(declared.filter((each) => !(peers.includes(each) && manifest.bin)))
    expect(own.filter((other) => !imported.includes(other))).toEqual([])
  })
})
