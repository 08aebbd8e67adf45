import { build, install, vitest } from './workspace.mjs'

install()
build('build')
vitest('unit')
