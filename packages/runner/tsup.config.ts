import { library } from '../../tsup.base'

// Both builds start the ESM worker, which they find through `#worker` in package.json.
export default library({
  entry: { index: 'src/index.ts', worker: 'src/parallel/worker.ts' },
  dts: { entry: 'src/index.ts' },
  shims: true,
})
