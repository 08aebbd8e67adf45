// npm runs this to install the repository from a git URL. It fills standalone/, the root package's only content, with
// the command and all its dependencies. pnpm runs it after every install of the workspace, and needs nothing from it.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { build, install, pnpm, root, underPnpm } from './workspace.mjs'

if (!underPnpm) {
  // npm hands down the flags of the outer install, which pnpm would obey too.
  for (const flag of ['force', 'global', 'location', 'omit', 'production'])
    Reflect.deleteProperty(process.env, `npm_config_${flag}`)
  install()
  build('build:js', '--filter', '@sumo/cli...')
  rmSync(join(root, 'standalone'), { recursive: true, force: true })
  // npm packs no links, so the dependencies must be plain copies in one flat folder.
  const flat = ['inject-workspace-packages=true', 'node-linker=hoisted', 'package-import-method=copy']
  pnpm([
    '--filter',
    '@sumo/cli',
    'deploy',
    '--prod',
    ...flat.map((setting) => `--config.${setting}`),
    'standalone',
  ])
}
