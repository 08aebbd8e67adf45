import { readFileSync } from 'node:fs'
import { library } from '../../tsup.base'

const entries = ['config.json', 'vocabulary.json', 'weights.safetensors'].map(
  (name) =>
    `'${name}': decodeBase64('${readFileSync(new URL(`models/default/${name}`, import.meta.url), 'base64')}')`,
)
const contents = `import { decodeBase64 } from '@sumo/internal/base64'\nexport const files = { ${entries.join(', ')} }`

export default library({
  entry: {
    index: 'src/index.ts',
    node: 'src/node/index.ts',
    pretrained: 'src/pretrained/index.ts',
    train: 'src/train/index.ts',
  },
  // In CommonJS too, so that the entries share one copy of the model.
  splitting: true,
  esbuildPlugins: [
    {
      name: 'embed-bundled-model',
      setup: (build) => build.onLoad({ filter: /bundled-files\.ts$/ }, () => ({ contents, loader: 'ts' })),
    },
  ],
})
