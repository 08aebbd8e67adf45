import { checkOptionNames } from '@sumo/internal/options'
import type { Span } from '@sumo/text'
import { usableUnits } from './budget'
import { termsOf } from './terms'
import type { Budget, Candidate, SelectOptions } from './types'

/** The opening units, up to the first that does not fit. Those too long to open a summary are passed over. */
export function selectLead(units: Span[], budget: Budget, options: SelectOptions = {}): number[] {
  checkOptionNames('selectLead', options, ['eligible'])
  const { eligible } = options
  const [first = units.length] = usableUnits('selectLead', units, budget, eligible)
  const selected: number[] = []
  let spent = 0
  for (let index = first; index < units.length; index++) {
    if (eligible && !eligible[index]) continue
    spent += budget.costs[index]
    if (spent > budget.capacity) break
    selected.push(index)
  }
  return selected
}

/** Options of {@link selectTopK}. */
export interface TopKOptions extends SelectOptions {
  /** Put off a unit that shares three words in a row with one already selected. Off by default. */
  blockTrigrams?: boolean
}

function trigramsOf(text: string): string[] {
  const terms = termsOf(text)
  return terms.slice(2).map((term, index) => `${terms[index]} ${terms[index + 1]} ${term}`)
}

/**
 * Takes units from the highest score down, the earlier of equals first, passing over those that no longer fit.
 * Blocked units come last, so blocking changes which units are selected but never leaves room unused.
 */
export function selectTopK(candidates: Candidate[], budget: Budget, options: TopKOptions = {}): number[] {
  checkOptionNames('selectTopK', options, ['blockTrigrams', 'eligible'])
  const { costs, capacity } = budget
  const ranked = usableUnits('selectTopK', candidates, budget, options.eligible).sort(
    (a, b) => candidates[b].score - candidates[a].score,
  )
  const selected: number[] = []
  const blocked: number[] = []
  const seen = new Set<string>()
  let spent = 0
  const fits = (index: number): boolean => spent + costs[index] <= capacity
  const take = (index: number): void => {
    selected.push(index)
    spent += costs[index]
  }
  for (const index of ranked) {
    if (!fits(index)) continue
    const trigrams = options.blockTrigrams ? trigramsOf(candidates[index].text) : []
    if (trigrams.some((trigram) => seen.has(trigram))) blocked.push(index)
    else {
      take(index)
      for (const trigram of trigrams) seen.add(trigram)
    }
  }
  for (const index of blocked) if (fits(index)) take(index)
  return selected.sort((a, b) => a - b)
}
