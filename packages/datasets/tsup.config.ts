import { library } from '../../tsup.base'

export default library({ entry: { index: 'src/index.ts' }, shims: true })
