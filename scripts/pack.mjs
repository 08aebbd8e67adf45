import { join } from 'node:path'
import { build, install, pnpm, publishedPackages, root } from './workspace.mjs'

export const tarballOf = ({ name, manifest }) =>
  join(root, 'tarballs', `sumo-${name}-${manifest.version}.tgz`)

/** The packages of these folder names, with those of the workspace that they depend on. */
export function withDependencies(names) {
  const published = publishedPackages()
  const found = new Set(published.filter(({ name }) => names.includes(name)))
  for (const { manifest } of found) {
    for (const other of published) if (manifest.dependencies?.[other.manifest.name]) found.add(other)
  }
  return [...found]
}

/** Builds packages with their types, and packs them into tarballs/ as they would be published. */
export function pack(packages) {
  const filters = packages.flatMap(({ manifest }) => ['--filter', manifest.name])
  install()
  build('build', ...filters)
  pnpm([...filters, 'pack', '--pack-destination', join(root, 'tarballs')], { stdio: ['ignore', 'ignore', 2] })
}
