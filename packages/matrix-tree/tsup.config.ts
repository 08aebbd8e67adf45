import { library } from '../../tsup.base'

export default library({ entry: { index: 'src/index.ts', tfjs: 'src/tfjs/index.ts' } })
