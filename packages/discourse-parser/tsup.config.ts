import { library } from '../../tsup.base'

export default library({
  entry: { index: 'src/index.ts', node: 'src/node/index.ts', train: 'src/train/index.ts' },
  // In CommonJS too, so that the entries share one copy of the model, which loads on first use.
  splitting: true,
  // For import.meta.url in CommonJS.
  shims: true,
  esbuildPlugins: [
    {
      // CommonJS can require the model's own file, so only ESM needs it as a module.
      name: 'model-as-json',
      setup(build) {
        if (build.initialOptions.define?.TSUP_FORMAT !== '"cjs"') return
        const path = '../models/gum/discourse-model.json'
        build.onResolve({ filter: /discourse-model\.json$/ }, () => ({ path, external: true }))
      },
    },
  ],
})
