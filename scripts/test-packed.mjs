import { pack } from './pack.mjs'
import { publishedPackages, vitest } from './workspace.mjs'

pack(publishedPackages())
vitest('packed')
