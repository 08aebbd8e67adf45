// Each search keeps the sentences that its draft starts with, and adds from a pool that is in order of promise.
import { TIE, type Draft, type Extract } from './draft'

/** A gain is divided by this power of its cost: a little more than nothing, a little less than all (Lin and Bilmes 2010). */
const COST_EXPONENT = 0.7
/** Swapping tries each chosen sentence against each of the pool, so it stops at this many pairs. */
const MOST_SWAPS = 20_000
const PASSES = 3
/** Runners-up differ from a better extract by one of its least likely sentences, for one of the likeliest that it lacks. */
const NEIGHBOURS = { removed: 12, added: 24 }

/** The `count` best of all allowed sets, best first. */
export function searchAll(draft: Draft, pool: readonly number[], count: number): Extract[] {
  const best: Extract[] = []
  const { costs, capacity, fills } = draft.goal
  const cheapest = Math.min(...pool.map((sentence) => costs[sentence]))
  // Most sets are full ones, and the gain of their last sentence alone rules most of those out.
  const cannotWin = (last: number): boolean =>
    best.length === count &&
    draft.spent + costs[last] + cheapest > capacity &&
    (!fills || best[count - 1].sentences.length > draft.chosen.length) &&
    draft.boundWith(last) < best[count - 1].value
  const extend = (from: number): void => {
    const current = { sentences: draft.chosen, value: draft.value }
    if (draft.chosen.length > 0 && (best.length < count || draft.compare(current, best[count - 1]) > 0)) {
      best.splice(best.findLastIndex((other) => draft.compare(current, other) <= 0) + 1, 0, draft.extract)
      best.length = Math.min(best.length, count)
    }
    for (let next = from; next < pool.length && draft.spent + cheapest <= capacity; next++) {
      if (!draft.canAdd(pool[next]) || cannotWin(pool[next])) continue
      draft.add(pool[next])
      extend(next + 1)
      draft.remove(pool[next])
    }
  }
  extend(0)
  return fills ? best.filter(({ sentences }) => sentences.length === best[0].sentences.length) : best
}

interface Move {
  /** A sentence, and after it the one before if it needs that. */
  sentences: number[]
  priority: number
}

function bestMove(draft: Draft, sentence: number, inPairs: boolean): Move | undefined {
  const [before, spent] = [draft.value, draft.spent]
  const sentences: number[] = []
  let best: Move | undefined
  const { options } = draft.goal
  for (const next of inPairs && options[sentence]?.need && options[sentence - 1]
    ? [sentence, sentence - 1]
    : [sentence]) {
    if (!draft.canAdd(next)) break
    draft.add(next)
    sentences.push(next)
    const priority =
      (draft.value - before) / Math.max(draft.spent - spent, TIE) ** (draft.goal.fills ? 1 : COST_EXPONENT)
    if (!best || priority > best.priority) best = { sentences: [...sentences], priority }
  }
  for (const added of sentences) draft.remove(added)
  return best && (draft.goal.fills || best.priority > TIE) ? best : undefined
}

/** Each call adds the pool's best move, and says whether there was one. Gains only fall, so few are worked out again (Minoux 1978). */
function greedySteps(draft: Draft, pool: readonly number[], inPairs: boolean): () => boolean {
  const queue = pool
    .flatMap((sentence) => bestMove(draft, sentence, inPairs) ?? [])
    .sort((a, b) => b.priority - a.priority)
    .reverse()
  return () => {
    for (let stale = queue.pop(); stale; stale = queue.pop()) {
      const move = bestMove(draft, stale.sentences[0], inPairs)
      if (!move) continue
      const place = queue.findLastIndex(({ priority }) => priority <= move.priority + TIE) + 1
      if (place === queue.length) {
        for (const sentence of move.sentences) draft.add(sentence)
        return true
      }
      queue.splice(place, 0, move)
    }
    return false
  }
}

/** Adds greedily, then takes out each sentence in turn and fills up again, for as long as that helps. */
export function searchLocally(draft: Draft, pool: readonly number[]): Extract {
  const fixed = new Set(draft.chosen)
  const fill = (from: readonly number[]): Extract => {
    for (const step = greedySteps(draft, from, true); step(););
    return draft.extract
  }
  let best = fill(pool)
  for (let pass = 0; pass < PASSES && best.sentences.length * pool.length <= MOST_SWAPS; pass++) {
    const start = best
    for (const sentence of start.sentences) {
      if (fixed.has(sentence) || !draft.has(sentence)) continue
      draft.remove(sentence)
      const tried = fill(pool.filter((other) => other !== sentence))
      if (draft.compare(tried, best) > 0) best = tried
      else draft.restore(best)
    }
    if (best === start) break
  }
  return best
}

/** Gives each section its turn of one sentence, the longer ones more often, and the likelier first. */
export function searchBySection(
  draft: Draft,
  pool: readonly number[],
  sectionOf: readonly number[],
): Extract {
  const sections = new Map<number, { pool: number[]; size: number; spent: number }>()
  for (const sentence of pool) {
    if (!sections.has(sectionOf[sentence])) sections.set(sectionOf[sentence], { pool: [], size: 0, spent: 0 })
    sections.get(sectionOf[sentence])?.pool.push(sentence)
  }
  sectionOf.forEach((number, sentence) => {
    const section = sections.get(number)
    if (section) section.size++
    if (section && draft.has(sentence)) section.spent += draft.goal.costs[sentence]
  })
  let open = [...sections.values()].map((section) => ({
    ...section,
    step: greedySteps(draft, section.pool, false),
  }))
  const share = ({ spent, size }: (typeof open)[number]): number => spent / Math.sqrt(size)
  while (open.length > 0) {
    const [next, before] = [
      open.reduce((least, section) => (share(section) < share(least) ? section : least)),
      draft.spent,
    ]
    if (next.step()) next.spent += draft.spent - before
    else open = open.filter((section) => section !== next)
  }
  return draft.extract
}

/** `first`, and after it the best that single changes lead to from there, up to `count` in all. */
export function withRunnersUp(
  draft: Draft,
  first: Extract,
  count: number,
  {
    pool,
    fixed,
    mayReplace,
  }: {
    pool: readonly number[]
    fixed: readonly number[]
    mayReplace?: (old: number, added: number) => boolean
  },
): Extract[] {
  const keyOf = (sentences: number[]): string => String(Int32Array.from(sentences).sort())
  const [found, frontier, seen] = [[first], [] as Extract[], new Set([keyOf(first.sentences)])]
  const visit = (): void => {
    const key = keyOf(draft.chosen)
    if (draft.chosen.length === 0 || seen.has(key)) return
    seen.add(key)
    if (draft.value <= first.value + TIE) frontier.push(draft.extract)
  }
  while (found.length < count) {
    const parent = found[found.length - 1]
    draft.restore(parent)
    const added = pool.filter((sentence) => !draft.has(sentence)).slice(0, NEIGHBOURS.added + found.length)
    for (const old of pool
      .filter((sentence) => draft.has(sentence) && !fixed.includes(sentence))
      .slice(-NEIGHBOURS.removed)) {
      draft.remove(old)
      if (!draft.goal.fills && !mayReplace) visit()
      for (const sentence of added) {
        if (!draft.canAdd(sentence) || mayReplace?.(old, sentence) === false) continue
        draft.add(sentence)
        visit()
        draft.remove(sentence)
      }
      draft.add(old)
    }
    const next = frontier.sort((a, b) => a.value - b.value).pop()
    if (!next) break
    found.push(next)
    frontier.splice(0, Math.max(0, frontier.length - count))
  }
  return [first, ...found.slice(1).sort((a, b) => b.value - a.value)]
}
