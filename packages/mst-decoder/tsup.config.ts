import { library } from '../../tsup.base'

export default library({ entry: { index: 'src/index.ts', conllu: 'src/conllu/index.ts' }, splitting: false })
