import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { type BundledModel, isBundledModel } from '@sumo/internal/bundled-models'
import { readBytes } from '@sumo/internal/read-bytes'
import { writeAtomically } from '@sumo/internal/write-atomically'
import { bundledModel } from '../model/bundled'
import { decodeModel, encodeModel, MODEL_FILES, type Model, type ModelFiles } from '../model/model'

const BUNDLED: Record<BundledModel, () => Promise<Model>> = {
  default: bundledModel,
  news: async () => decodeModel((await import('../model/embedded/news')).files, 'the news model'),
  minilm: async () => decodeModel((await import('../model/embedded/minilm')).files, 'the minilm model'),
}

/** Reads the model in a folder, or a bundled one: `default`, `news`, or `minilm`, which needs `loadEncoder`. */
export async function loadModel(nameOrFolder: string): Promise<Model> {
  if (isBundledModel(nameOrFolder)) return BUNDLED[nameOrFolder]()
  const entry = await stat(nameOrFolder).catch(() => undefined)
  if (!entry?.isDirectory()) {
    throw new Error(
      `${nameOrFolder}: ${entry ? 'not a folder' : 'no such folder'}; a model is a folder from training, "default", "news" or "minilm"`,
    )
  }
  const files: Partial<ModelFiles> = {}
  for (const name of MODEL_FILES) files[name] = await readBytes(join(nameOrFolder, name))
  return decodeModel(files as ModelFiles, nameOrFolder)
}

/** Writes a model's three files into a folder, and leaves any others there alone. */
export async function saveModel(folder: string, model: Model): Promise<void> {
  const files = encodeModel(model)
  await writeAtomically(Object.fromEntries(MODEL_FILES.map((name) => [join(folder, name), files[name]])))
}
