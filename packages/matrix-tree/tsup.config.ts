import { library } from '../../tsup.base'

// The tfjs entry imports the main one by name, so both share one engine in CommonJS too.
export default library({
  entry: { index: 'src/index.ts', tfjs: 'src/tfjs/index.ts' },
  external: ['@sumo/matrix-tree'],
  splitting: false,
  // Names are kept, for readable stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
})
