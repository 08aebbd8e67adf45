import { lead, type Summary } from '@sumo/selection'
import type { Document, Example } from '@sumo/text'
import { loadModuleMethod } from './custom-method'
import { loadDiscourse } from './load-discourse'
import { loadSumo } from './load-sumo'
import { type DiscourseMethod, lengthOf, type MethodOptions, methodOptionsOf } from './options'

/** Summarizes one document, or one example of a corpus. */
export type Method = (document: Document & Partial<Example>) => Promise<Summary>

async function loadSumoMethod({
  model = 'default',
  encoderCache,
  coherent,
  flexible,
  steps,
  ...length
}: MethodOptions): Promise<Method> {
  const { createSummarizer } = await import('@sumo/sumo')
  const summarizer = await createSummarizer(model === 'default' ? {} : await loadSumo(model, encoderCache))
  const options = { ...lengthOf(length), coherent, flexible, steps }
  return (document) => summarizer.summarize(document, options)
}

async function loadDiscourseMethod(
  method: DiscourseMethod,
  { model, unit, value, ...length }: MethodOptions,
): Promise<Method> {
  const { summarizeByDiscourse } = await import('@sumo/discourse-parser')
  // The bundled model is left to load once a document has passed the check of its size.
  const parser = model === undefined ? undefined : await loadDiscourse(model)
  const options = { ...lengthOf(length), method, unit, value, model: parser }
  return (document) => summarizeByDiscourse(document, options)
}

/** Loads a method and its model once, and nothing that it does not need. */
export async function loadMethod(options: MethodOptions = {}): Promise<Method> {
  const checked = methodOptionsOf(options)
  const { method = 'sumo', module } = checked
  const length = lengthOf(checked)
  if (module !== undefined) return loadModuleMethod(module, length)
  switch (method) {
    case 'sumo':
      return loadSumoMethod(checked)
    case 'lead':
      return async (document) => lead(document, length)
    case 'oracle': {
      const { summarizeByOracle } = await import('./oracle')
      return async (example) => summarizeByOracle(example, length)
    }
    default:
      return loadDiscourseMethod(method, checked)
  }
}
