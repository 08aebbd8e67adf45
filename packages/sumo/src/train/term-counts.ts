import type { Vocabulary } from '../config/vocabulary'

/** In how many documents, and in how many of their references, each term occurs. */
export class TermCounts {
  readonly #capacity: number
  #slots = new Map<string, number>()
  readonly #inDocuments: number[] = []
  readonly #inReferences: number[] = []

  /** Past `capacity` terms the rarer half is forgotten, which keeps memory flat. */
  constructor(capacity: number) {
    this.#capacity = capacity
  }

  add(terms: readonly string[], inReference: ReadonlySet<string>): void {
    for (const term of terms) {
      let slot = this.#slots.get(term)
      if (slot === undefined) {
        // A copy, since a slice would keep its whole document in memory.
        this.#slots.set(structuredClone(term), (slot = this.#slots.size))
        this.#inDocuments[slot] = this.#inReferences[slot] = 0
      }
      this.#inDocuments[slot]++
      if (inReference.has(term)) this.#inReferences[slot]++
    }
    if (this.#slots.size > this.#capacity) this.#forgetRarest()
  }

  /** Up to `count` terms that at least `least` documents hold, commonest first. */
  commonest(count: number, least: number): Omit<Vocabulary, 'documents'> {
    const inDocuments = this.#inDocuments
    const kept = [...this.#slots]
      .filter(([, slot]) => inDocuments[slot] >= least)
      .sort(([first, a], [second, b]) => inDocuments[b] - inDocuments[a] || (first < second ? -1 : 1))
      .slice(0, count)
    return {
      terms: kept.map(([term]) => term),
      inDocuments: kept.map(([, slot]) => inDocuments[slot]),
      inReferences: kept.map(([, slot]) => this.#inReferences[slot]),
    }
  }

  #forgetRarest(): void {
    const [earlier, inDocuments, inReferences] = [this.#slots, this.#inDocuments, this.#inReferences]
    const floor = Uint32Array.from(inDocuments.slice(0, earlier.size)).sort()[
      earlier.size - this.#capacity / 2
    ]
    this.#slots = new Map()
    for (const [term, slot] of earlier) {
      if (inDocuments[slot] <= floor) continue
      inDocuments[this.#slots.size] = inDocuments[slot]
      inReferences[this.#slots.size] = inReferences[slot]
      this.#slots.set(term, this.#slots.size)
    }
  }
}
