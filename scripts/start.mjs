import { join } from 'node:path'
import { build, install, root, run } from './workspace.mjs'

install()
build('build:js', '--filter', '@sumo/cli...')
const given = process.argv.slice(2)
const args = given.length > 0 ? given : ['summarize', join(root, 'examples', 'article.txt')]
run(join(root, 'apps', 'cli', 'dist', 'main.js'), args, { cwd: process.env.INIT_CWD ?? process.cwd() })
