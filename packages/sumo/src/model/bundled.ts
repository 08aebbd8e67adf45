import { decodeModel, type Model } from './model'

/** The model that ships with the package. A bundler gives it a chunk of its own. */
export async function bundledModel(): Promise<Model> {
  const { files } = await import('./embedded/default')
  return decodeModel(files, 'the bundled model')
}
