import { library } from '../../tsup.base'

export default library({
  entry: { index: 'src/index.ts', node: 'src/node/index.ts', train: 'src/train/index.ts' },
})
