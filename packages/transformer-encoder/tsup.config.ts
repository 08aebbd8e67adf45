import { library } from '../../tsup.base'

export default library({
  entry: { index: 'src/index.ts' },
  noExternal: [/register_all_gradients/],
  // tfjs's gradients come with their Apache-2.0 notices.
  esbuildOptions: (options) => void (options.legalComments = 'eof'),
})
