import { checkChoice } from '@sumo/internal/checks'
import { checkLength, type Length } from '@sumo/selection'

const DISCOURSE_METHODS = ['knapsack', 'coverage', 'tree-knapsack', 'marcu'] as const
const METHODS = ['sumo', 'lead', ...DISCOURSE_METHODS, 'oracle'] as const

/** `oracle` picks by looking at the references, so it needs a corpus that has them. */
export type MethodName = (typeof METHODS)[number]
export type DiscourseMethod = (typeof DISCOURSE_METHODS)[number]

/** At most one limit; the default is three sentences. */
export type LengthLimit = Omit<Length, 'budget'>

/** A way to summarize, as plain data, so that it can be sent to a thread or saved. */
export interface MethodOptions extends LengthLimit {
  /** Default `sumo`. */
  method?: MethodName
  /** In place of `method`: a JavaScript file whose default export is a `CustomMethod`. */
  module?: string
  /** A model's folder or name, for `sumo` and the discourse methods. Default: the bundled one. */
  model?: string
  /** For `sumo`: never pick a sentence without the one it depends on. */
  coherent?: boolean
  /** For `sumo`: take one sentence more, or any fewer, where the model expects a better summary. */
  flexible?: boolean
  /** For `sumo` with a pretrained encoder: a folder that keeps its states for the next run. */
  encoderCache?: string
  /** For `sumo`: add the tree after each refinement. */
  steps?: boolean
  /** For the discourse methods: pick clauses (`edu`) or whole sentences. */
  unit?: 'edu' | 'sentence'
  /** For the discourse methods: how a unit is valued. */
  value?: 'tf' | 'log-tf'
}

/** Settings that only some methods have. */
const TAKEN_BY = {
  model: ['sumo', ...DISCOURSE_METHODS],
  coherent: ['sumo'],
  flexible: ['sumo'],
  encoderCache: ['sumo'],
  steps: ['sumo'],
  unit: DISCOURSE_METHODS,
  value: DISCOURSE_METHODS,
} satisfies Record<string, readonly MethodName[]>

export type MethodSetting = keyof typeof TAKEN_BY

/** Whether a setting means anything to a method. */
export function methodTakes(method: MethodName, setting: MethodSetting): boolean {
  return (TAKEN_BY[setting] as readonly MethodName[]).includes(method)
}

export function lengthOf({ sentences, words, ratio }: LengthLimit): LengthLimit {
  return withoutUnset({ sentences, words, ratio })
}

/** The limit that holds, spelt out for signatures and for methods of the user's own. */
export function orDefaultLength(length: LengthLimit): LengthLimit {
  const given = lengthOf(length)
  return Object.keys(given).length > 0 ? given : { sentences: 3 }
}

export function withoutUnset<Options extends object>(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options
}

/** Checks a method's options, and parts them from whatever else the caller's object holds. */
export function methodOptionsOf(options: MethodOptions): MethodOptions {
  const {
    module,
    method = module === undefined ? 'sumo' : undefined,
    model,
    coherent,
    flexible,
    encoderCache,
    steps,
    unit,
    value,
  } = options
  if (method !== undefined && module !== undefined)
    throw new RangeError('give a method or a module, not both')
  if (method !== undefined) checkChoice('method', method, METHODS)
  if ((options as Length).budget)
    throw new RangeError('a budget cannot be sent to threads; use sentences, words or ratio')
  checkLength(lengthOf(options))
  const settings = withoutUnset({
    model,
    coherent: coherent || undefined,
    flexible: flexible || undefined,
    encoderCache,
    steps: steps || undefined,
    unit,
    value,
  })
  for (const setting of Object.keys(settings) as MethodSetting[]) {
    if (method === undefined || !methodTakes(method, setting)) {
      throw new RangeError(
        `${setting} is a setting of ${TAKEN_BY[setting].join(', ')}, not of ${method ?? module}`,
      )
    }
  }
  return withoutUnset({ method, module, ...lengthOf(options), ...settings })
}
