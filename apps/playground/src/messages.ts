import type { CutOptions, Summary } from '@sumo/sumo'

/** From the page to the worker. Without `text`, the last document is cut again. */
export interface Job {
  text?: string
  options: CutOptions
}

export type Result = { summary: Summary } | { error: string }
