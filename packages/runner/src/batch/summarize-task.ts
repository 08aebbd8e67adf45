import type { Example } from '@sumo/text'
import { toJson } from '../files/json'
import { loadMethod } from '../methods/load-method'
import type { MethodOptions } from '../methods/options'
import type { Task } from '../parallel/task'

export const summarizeTask: Task<MethodOptions, { example: Example }, { line: string; warnings?: string[] }> =
  {
    name: 'summarize',
    async setUp(options) {
      const summarize = await loadMethod(options)
      return async ({ example }) => {
        const summary =
          example.text.trim() === ''
            ? { text: example.text, summary: '', units: [], warnings: ['The document has no text.'] }
            : await summarize(example)
        return { line: `${toJson({ id: example.id, ...summary })}\n`, warnings: summary.warnings }
      }
    },
  }
