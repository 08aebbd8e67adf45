/** The names that `loadModel` in `@sumo/sumo/node` takes in place of a folder. */
export const BUNDLED_MODELS = ['default', 'news', 'minilm'] as const

export type BundledModel = (typeof BUNDLED_MODELS)[number]

export function isBundledModel(name: string): name is BundledModel {
  return BUNDLED_MODELS.includes(name as BundledModel)
}
