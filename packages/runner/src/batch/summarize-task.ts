import type { Example } from '@sumo/text'
import { toJson } from '../files/json'
import { loadMethod } from '../methods/load-method'
import type { MethodOptions } from '../methods/options'

interface Summarized {
  line: string
  warnings?: string[]
}

export async function createSummarizeTask(
  options: MethodOptions,
): Promise<(input: { example: Example }) => Promise<Summarized>> {
  const summarize = await loadMethod(options)
  return async ({ example }) => {
    const summary =
      example.text.trim() === ''
        ? { text: example.text, summary: '', units: [], warnings: ['The document has no text.'] }
        : await summarize(example)
    return { line: `${toJson({ id: example.id, ...summary })}\n`, warnings: summary.warnings }
  }
}
