import type { Summary } from '@sumo/selection'
import type { Model } from '../model/model'

/** What a worker is sent: its model first, then calls, any of which may be cancelled. */
export type Request =
  | { type: 'start'; model?: Model }
  | { type: 'summarize' | 'summarizeTogether'; id: number; input: unknown; options: object }
  | { type: 'cancel'; id: number }

export type Reply = { id: number; summary: Summary } | { id: number; error: unknown }
