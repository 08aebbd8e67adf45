import type { Word } from './treebank'

export const FEATURE_COUNT = 2 ** 22

const DISTANCE_BUCKETS = [1, 2, 3, 4, 5, 7, 10, Infinity]

/** Features are hashed, so that a treebank's millions need no dictionary. */
function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1)
  return mixed ^ (mixed >>> 15)
}

const hashText = (text: string): number =>
  [...text].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 1)

/** What the model sees of each arc `head` → `dependent` of a sentence; head -1 is the root. */
export function arcFeatures(words: Word[]): (head: number, dependent: number) => number[] {
  const forms = words.map(({ form }) => hashText(form.toLowerCase()))
  const tags = words.map(({ upos }) => hashText(upos))
  const tag = (position: number): number => tags[position] ?? 0
  return (head, dependent) => {
    const features: number[] = []
    const pair = mix(mix(head < dependent ? 1 : 2, tag(head)), tag(dependent))
    const add = (template: number, first = 0, second = 0): void =>
      void features.push(mix(mix(mix(pair, template), first), second) & (FEATURE_COUNT - 1))
    add(1)
    add(2, forms[dependent])
    add(3, tag(dependent - 1), tag(dependent + 1))
    if (head < 0) return features
    add(
      4,
      DISTANCE_BUCKETS.findIndex((most) => Math.abs(head - dependent) <= most),
    )
    add(5, forms[head])
    add(6, forms[head], forms[dependent])
    add(7, tag(head + 1), tag(dependent - 1))
    add(8, tag(head - 1), tag(dependent + 1))
    for (let between = Math.min(head, dependent) + 1; between < Math.max(head, dependent); between++) {
      add(9, tags[between])
      if (words[between].upos === 'ADP') add(10, forms[between])
    }
    return features
  }
}

/** The same feature, for one label. */
export function withLabel(feature: number, label: number): number {
  return mix(mix(11, feature), label) & (FEATURE_COUNT - 1)
}
