import { library } from '../../tsup.base'

export default library({
  entry: { index: 'src/index.ts', node: 'src/node/index.ts', train: 'src/train/index.ts' },
  // In CommonJS too, so that the entries share one copy of the model, which loads on first use.
  splitting: true,
})
