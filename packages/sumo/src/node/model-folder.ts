import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { explainFileError } from '@sumo/internal/errors'
import { readBytes } from '@sumo/internal/read-bytes'
import { bundledModel } from '../model/bundled'
import { decodeModel, encodeModel, MODEL_FILES, type Model, type ModelFiles } from '../model/model'

/** Reads the model in a folder, or a bundled one: `default`, or `minilm`, which needs `loadEncoder`. */
export async function loadModel(nameOrFolder: string): Promise<Model> {
  if (nameOrFolder === 'default') return bundledModel()
  if (nameOrFolder === 'minilm')
    return decodeModel((await import('../model/embedded/minilm')).files, 'the minilm model')
  const entry = await stat(nameOrFolder).catch(() => undefined)
  if (!entry?.isDirectory()) {
    throw new Error(
      `${nameOrFolder}: ${entry ? 'not a folder' : 'no such folder'}; a model is a folder from training, "default" or "minilm"`,
    )
  }
  const files: Partial<ModelFiles> = {}
  for (const name of MODEL_FILES) files[name] = await readBytes(join(nameOrFolder, name))
  return decodeModel(files as ModelFiles, nameOrFolder)
}

/** Writes a model's three files into a folder, and leaves any others there alone. */
export async function saveModel(folder: string, model: Model): Promise<void> {
  const files = encodeModel(model)
  // All are written before any is renamed, and with no pause in which a signal handler could end the process.
  try {
    mkdirSync(folder, { recursive: true })
    for (const name of MODEL_FILES) writeFileSync(join(folder, `.${name}.tmp`), files[name])
    for (const name of MODEL_FILES) renameSync(join(folder, `.${name}.tmp`), join(folder, name))
  } catch (error) {
    throw explainFileError(folder, 'write', error)
  }
}
