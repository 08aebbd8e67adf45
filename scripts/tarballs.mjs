// Packs packages with what they need from the workspace, and prints the command that installs them in a project.
// Usage: npm run tarballs -- NAME…
import { pack, tarballOf, withDependencies } from './pack.mjs'
import { publishedPackages } from './workspace.mjs'

const known = publishedPackages().map(({ name }) => name)
const names = process.argv.slice(2).map((name) => name.replace('@sumo/', ''))
if (names.length === 0 || !names.every((name) => known.includes(name))) {
  console.error(`Usage: npm run tarballs -- NAME…, where each NAME is one of ${known.join(', ')}`)
  process.exit(2)
}
const packages = withDependencies(names)
pack(packages)
console.error('Run this in your project:')
console.log(`npm install ${packages.map((each) => `"${tarballOf(each)}"`).join(' ')}`)
