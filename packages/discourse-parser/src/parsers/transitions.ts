import { NO_TOKEN, type Token } from '../analysis/analyze'
import { scale, type Features } from '../learning/features'

export const SHIFT = 0
/** The top of the stack becomes a dependent of the next word. */
export const LEFT = 1
/** The top of the stack becomes a dependent of the word below it. */
export const RIGHT = 2
export const MOVE_COUNT = 3

/** A sentence part-way through arc-hybrid parsing (Kuhlmann et al. 2011). The word left on the stack is the root. */
export class ParserState {
  readonly stack: number[] = []
  /** The first word not yet shifted. */
  next = 0
  readonly heads: Int32Array
  private readonly lefts: number[][]
  private readonly rights: number[][]

  constructor(private readonly words: Token[]) {
    this.heads = new Int32Array(words.length).fill(-1)
    // One more list stands for the place beyond the last word.
    this.lefts = Array.from({ length: words.length + 1 }, () => [])
    this.rights = Array.from({ length: words.length + 1 }, () => [])
  }

  get isDone(): boolean {
    return this.next === this.words.length && this.stack.length <= 1
  }

  allows(move: number): boolean {
    if (move === RIGHT) return this.stack.length > 1
    return this.next < this.words.length && (move === SHIFT || this.stack.length > 0)
  }

  apply(move: number): void {
    if (move === SHIFT) return void this.stack.push(this.next++)
    const dependent = this.stack.pop() as number
    const head = move === LEFT ? this.next : this.stack[this.stack.length - 1]
    this.heads[dependent] = head
    ;(move === LEFT ? this.lefts : this.rights)[head].push(dependent)
  }

  private at(index: number): Token {
    return index < this.words.length ? this.words[index] : NO_TOKEN
  }

  /** The word that is `rank` from the end of a list, from 1. */
  private recent(list: number[], rank: number): Token {
    return rank <= list.length ? this.words[list[list.length - rank]] : NO_TOKEN
  }

  describe(features: Features): void {
    const { words, stack, next, lefts, rights } = this
    const top = stack.length > 0 ? stack[stack.length - 1] : words.length
    const below = stack.length > 1 ? stack[stack.length - 2] : words.length
    const s0 = this.at(top)
    const s1 = this.at(below)
    const s2 = this.recent(stack, 3)
    const n0 = this.at(next)
    const n1 = this.at(next + 1)
    const n2 = this.at(next + 2)
    const s0Left = this.recent(lefts[top], 1)
    const s0Left2 = this.recent(lefts[top], 2)
    const s0Right = this.recent(rights[top], 1)
    const s0Right2 = this.recent(rights[top], 2)
    const n0Left = this.recent(lefts[next], 1)
    const n0Left2 = this.recent(lefts[next], 2)
    const s1Left = this.recent(lefts[below], 1)
    const s1Right = this.recent(rights[below], 1)

    features.clear()
    describeWord(features, s0)
    describeWord(features, s1)
    describeWord(features, n0)
    describeWord(features, n1)
    features.add(n2.word)
    describePair(features, s0, n0, scale(next - top))
    describePair(features, s1, s0, scale(top - below))
    features.add(s0.fineTag, n0.fineTag, n1.fineTag)
    features.add(s0.tag, n0.word, n1.tag)
    features.add(s0.tag, n0.tag, n1.word)
    features.add(n0.tag, n1.tag, n2.tag)
    features.add(s0.tag, n0.tag, n1.tag, n2.tag, this.at(next + 3).tag)
    features.add(s1.fineTag, s0.fineTag, n0.fineTag)
    features.add(s1.tag, s0.tag, n0.word)
    features.add(s1.tag, s0.tag, n0.tag, n1.tag)
    features.add(s2.tag, s1.tag, s0.tag)
    features.add(s2.tag, s1.tag, s0.tag, n0.fineTag, s0Left.tag)
    describeChild(features, s0Left, s0, n0)
    describeChild(features, s0Right, s0, n0)
    describeChild(features, n0Left, s0, n0)
    features.add(s0.fineTag, n0.fineTag, n0Left.word)
    features.add(s0.lemma, n0Left.word)
    features.add(s0.tag, n0.tag, s0Left.word)
    features.add(s0.tag, n0.tag, s0Left.tag, n0Left.tag, n0Left2.tag)
    features.add(s1.fineTag, s0.fineTag, s0Left.word)
    features.add(s1.lemma, s0Left.word)
    features.add(s1.tag, s0.tag, s1Left.word)
    features.add(s1.tag, s0.tag, s1Right.fineTag)
    features.add(s1.tag, s0.tag, s1Left.tag, s0Left.fineTag, n0.fineTag)
    features.add(s0.tag, s0Left.fineTag, s0Left2.fineTag)
    features.add(s0.tag, s0Right.tag, s0Right2.tag)
    features.add(n0.tag, n0Left.fineTag, n0Left2.fineTag)
    features.add(s0.fineTag, lefts[top].length, rights[top].length)
    features.add(n0.fineTag, lefts[next].length, scale(stack.length))
  }
}

function describeWord(features: Features, word: Token): void {
  features.add(word.fineTag, +word.isCapitalized)
  features.add(word.lemma, word.tag)
  features.add(word.suffix)
}

function describeChild(features: Features, child: Token, top: Token, next: Token): void {
  features.add(child.word)
  features.add(top.tag, next.tag, child.fineTag)
}

function describePair(features: Features, left: Token, right: Token, distance: number): void {
  features.add(left.fineTag, right.fineTag)
  features.add(left.lemma, right.lemma)
  features.add(left.lemma, right.tag)
  features.add(left.tag, right.lemma)
  features.add(left.tag, right.tag, distance)
}
