import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { library } from '../../tsup.base'

const DATA = /[\\/]src[\\/]data[\\/][\w-]+\.mjs$/

export default library({
  entry: { index: 'src/index.ts' },
  // In CommonJS too, so that a format's code and data load only when it comes up.
  splitting: true,
  external: ['#dom'],
  esbuildPlugins: [
    {
      // The modules in src/data read files of development dependencies. Their values are built in, for browsers.
      name: 'embed-data',
      setup(build) {
        build.onLoad({ filter: DATA }, async ({ path }) => {
          const { default: value, licence } = await import(pathToFileURL(path).href)
          const notice = readFileSync(licence, 'utf8').replaceAll('*/', '')
          return { contents: `/*! ${notice} */\nexport default ${JSON.stringify(value)}` }
        })
      },
    },
  ],
})
