/** What the markup tells the script that makes it interactive. Units' texts are read from the page itself. */
export interface ViewData {
  /** `sentence` or `clause`. */
  noun: string
  /** The heads after each refinement step, and last the final ones. */
  trees: number[][]
  scores: string[]
  /** Each unit's relation to its final head, if the tree has relations. */
  relations?: string[]
  /** The units that stay in view, if the tree is large enough to fold. */
  prominent?: number[]
}
