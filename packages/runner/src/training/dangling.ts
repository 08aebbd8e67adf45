import { type Mention, type Range, sentencesOf, type Document } from '@sumo/text'

const PRONOUN =
  /^(?:he|him|his|himself|she|her|hers|herself|it|its|itself|they|them|their|theirs|themselves|this|that|these|those)$/i
const CONNECTIVE =
  /^\P{L}*(?:and|but|or|so|yet|then|also|however|thus|therefore|hence|instead|moreover|furthermore|nevertheless|nonetheless|meanwhile|otherwise|besides|still|consequently|similarly|likewise|additionally|conversely)(?![\p{L}-])/iu

/**
 * What each sentence leans on, by gold coreference. Each of its lists holds earlier sentences, in order, of which a
 * summary must have one: those that name a pronoun's entity, or the one before a connective.
 */
export type Antecedents = number[][][]

export function findAntecedents(document: Document & { mentions: Mention[] }): Antecedents {
  const textOf = ({ start, end }: Range): string => document.text.slice(start, end)
  const namedIn = new Map<string, number[]>()
  return sentencesOf(document).map(({ text, start, end }, sentence) => {
    const lists = sentence > 0 && CONNECTIVE.test(text) ? [[sentence - 1]] : []
    for (const mention of document.mentions.filter(
      (mention) => start <= mention.start && mention.start < end,
    )) {
      const naming = namedIn.get(mention.entity) ?? []
      if (naming.at(-1) === sentence) continue
      if (!PRONOUN.test(textOf(mention))) namedIn.set(mention.entity, [...naming, sentence])
      else if (naming.length > 0) lists.push(naming)
    }
    return lists
  })
}

/** For each sentence, the nearest earlier one that it needs, or -1. */
export const nearestNeeds = (antecedents: Antecedents): number[] =>
  antecedents.map((lists) => Math.max(-1, ...lists.flat()))

/** Whether a summary has a pronoun whose entity it has not named yet, or a connective without the sentence before. */
export const dangles = (antecedents: Antecedents, selected: boolean[]): boolean =>
  antecedents.some(
    (lists, sentence) => selected[sentence] && lists.some((list) => !list.some((other) => selected[other])),
  )
