import { rouge, type RougeOptions } from '@sumo/rouge-oracle'
import { countWords, type Example } from '@sumo/text'
import { loadMethod } from '../methods/load-method'
import type { MethodOptions } from '../methods/options'
import type { Task } from '../parallel/task'
import { dropsMost } from './dropped-text'
import type { DocumentScore } from './types'

interface ScoreSettings {
  /** For each system, its method, or undefined if its summary comes with the input. */
  methods: (MethodOptions | undefined)[]
  rouge: RougeOptions
}

export interface ScoreInput {
  example: Example
  given: (string | undefined)[]
}

interface Scored {
  scores: Omit<DocumentScore, 'position' | 'id' | 'source' | 'system'>[]
  dropped: boolean
  warnings: string[]
}

async function setUp(settings: ScoreSettings): Promise<(input: ScoreInput) => Promise<Scored>> {
  const methods = await Promise.all(settings.methods.map((options) => options && loadMethod(options)))
  return async ({ example, given }) => {
    const { references } = example
    if (references.length === 0)
      throw new Error(
        'has no reference summary; name its field with --summary-field (RST-DT: give --summaries)',
      )
    const summaries: string[] = []
    const warnings = new Set<string>()
    for (const [system, method] of methods.entries()) {
      const made = await method?.(example)
      summaries.push(made?.summary ?? given[system] ?? '')
      for (const warning of made?.warnings ?? []) warnings.add(warning)
    }
    return {
      scores: summaries.map((summary) => ({
        summary,
        words: countWords(summary),
        sentences: summary.split('\n').filter((line) => line.trim() !== '').length,
        ...rouge(summary, references, settings.rouge),
      })),
      dropped: dropsMost([...references, ...summaries], settings.rouge.flavor),
      warnings: [...warnings],
    }
  }
}

export const scoreTask: Task<ScoreSettings, ScoreInput, Scored> = { name: 'score', setUp }
