import { describe, readFlag } from '@sumo/internal/checks'
import { checkLength, type Length } from '@sumo/selection'
import type { Range } from '@sumo/text'
import type { ModelConfig } from '../config/model-config'

/** How to cut a summary from a scored document. */
export interface CutOptions extends Length {
  /** Select no sentence without the one that it depends on. `head` is then the unconstrained best forest, in which a sentence hangs on one that it needs. */
  coherent?: boolean
  /** Let the model take one sentence more than `sentences`, or any fewer, where it expects a better summary. */
  flexible?: boolean
  /** Prefer sentences whose pronouns and connectives point to nothing that is left out. Default: true. */
  selfContained?: boolean
  /** Stretches of the summary's `text` whose sentences must be selected. They count towards the length. */
  keep?: readonly Range[]
  /** Spread the length over the sections, as an outline. */
  perSection?: boolean
  /** Also give the tree after each refinement, as `steps`. */
  steps?: boolean
}

export const CUT_OPTIONS =
  'sentences words ratio budget coherent flexible selfContained keep perSection steps'.split(' ')

export const isCount = ({ words, ratio, budget }: Length): boolean => (words ?? ratio ?? budget) === undefined

/** Throws on what is wrong whatever the document. */
export function checkCutOptions(
  options: CutOptions,
  config: Pick<ModelConfig, 'selection' | 'structure'>,
): void {
  checkLength(options)
  const { flexible, coherent, perSection, keep = [] } = options
  for (const name of ['selfContained', 'perSection'] as const) readFlag('summarize', name, options[name])
  if (flexible && (!isCount(options) || coherent || config.selection !== 'expected-overlap')) {
    throw new TypeError(
      'flexible needs a length in sentences and a model that selects by expected overlap, and rules out coherent',
    )
  }
  if (perSection && (coherent || flexible)) throw new TypeError('perSection rules out coherent and flexible')
  if (coherent && config.structure !== 'tree')
    throw new Error('coherent needs a tree, and this model is a Transformer baseline without one')
  if (!Array.isArray(keep))
    throw new TypeError(`keep must be a list of { start, end }, got ${describe(keep)}`)
}

/** The units that the stretches touch, in order. */
export function keptUnits(keep: readonly Range[], units: readonly Range[]): number[] {
  const kept = keep.flatMap((span, index) => {
    const { start, end } = span ?? {}
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end <= start)
      throw new RangeError(
        `keep[${index}] must have a start from 0 and a later end, got ${describe(start)} and ${describe(end)}`,
      )
    const touched = [...units.keys()].filter((unit) => units[unit].start < end && start < units[unit].end)
    if (touched.length === 0)
      throw new RangeError(`keep[${index}] spans ${start} to ${end}, where the text has no sentence`)
    return touched
  })
  return [...new Set(kept)].sort((a, b) => a - b)
}
