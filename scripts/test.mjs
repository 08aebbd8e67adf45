import { build, install, vitest } from './workspace.mjs'

install()
// Declarations take longer to build than all the code, and only the packed tests need them.
build('build:js')
vitest('unit')
