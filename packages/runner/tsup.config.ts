import { library } from '../../tsup.base'

const entry = { index: 'src/index.ts', methods: 'src/methods/index.ts' }

// Both builds start the ESM worker, which they find through `#worker` in package.json.
export default library({
  entry: { ...entry, worker: 'src/worker.ts' },
  dts: { entry },
  shims: true,
})
