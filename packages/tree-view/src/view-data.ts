/** What the markup tells the script that makes it interactive. Units' texts are read from the page itself. */
export interface ViewData {
  /** `sentence` or `clause`. */
  noun: string
  /** The heads after each refinement step that is shown, and last the final ones. */
  trees: number[][]
  scores: string[]
  /** Each unit's relation to its final head, if the tree has relations. */
  relations?: string[]
  /** The units that stay in view, if the tree is large enough to fold. */
  prominent?: number[]
  /** For each unit, where it came from. */
  places: Repeated
  /** For each unit, why it was left out. */
  reasons: Repeated
  /** For the units that need another in order to be understood, that other. */
  needs: Record<number, number>
}

/** A text for each unit, as an index into the few texts that there are. */
export interface Repeated {
  texts: string[]
  indices: number[]
}

export function toRepeated(values: (string | undefined)[]): Repeated {
  const known = new Map<string, number>()
  const indices = values.map((value = '') => known.get(value) ?? known.set(value, known.size).size - 1)
  return { texts: [...known.keys()], indices }
}
