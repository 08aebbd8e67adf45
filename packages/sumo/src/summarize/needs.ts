import { LINKING_PHRASE, NAME_IDF } from '../features/cue-features'
import { shared, type AnalyzedDocument } from '../features/feature'
import { isCased, mentionsOf } from '../features/token-features'
import { Mark } from '../features/tokens'
import { Class, classesOf, sentenceClassesOf } from '../features/word-classes'
import { flawsOf } from './flaws'
import { hasOutline } from './outline'

/** "This method" points back as surely as "it" does, but the treebank's labels are of pronouns and connectives alone. */
const POINTS_BACK =
  /^\W*(?:\w+,? )?(?:this|these|those|such|the (?:latter|former))\b(?! (?:\w+ )?(?:paper|study|article|work|report|review|trial|chapter|section|document|proposal|guide|page|book|manual|package|module|library|project|RFC|PEP|year|week|month|morning|who)\b)/i
const POINTING_NEED = 0.6
/** Any sentence of a lead may lean on the one before, by a surname or a "the", so a run reads better than scattered picks. */
const CONTINUING_NEED = 0.3

/** How many sentences back a pronoun's person is sought, and how much less each further one counts. */
const REACH = { sentences: 12, decay: 0.6 }
const CONNECTIVES = Class.additive | Class.contrastive | Class.causal | Class.sequential

const pointsBack = (text: string): boolean => POINTS_BACK.test(text) || LINKING_PHRASE.test(text)

/** For each sentence, the probability that it needs the one before, from the needs head's. A model without one knows no needs. */
export function needsOf(document: AnalyzedDocument, predicted?: Float32Array): Float32Array {
  const { sentences } = document
  if (!predicted) return new Float32Array(sentences.length)
  const continues = (at: number): boolean =>
    hasOutline(document) &&
    sentences[at].section === sentences[at - 1].section &&
    flawsOf(document)(at - 1) === 0
  return predicted.map((chance, at) =>
    at === 0
      ? 0
      : Math.max(
          chance,
          pointsBack(sentences[at].text) ? POINTING_NEED : continues(at) ? CONTINUING_NEED : 0,
        ),
  )
}

/** For each term, whether it looks like a person's name: a capitalised or rare word that seldom follows "the" or "in". */
function findPersons(document: AnalyzedDocument): boolean[] {
  const {
    tokens: { terms, termOf, marks, starts, sentenceOf },
    corpus,
  } = document
  const [classes, cased, votes] = [classesOf(document), isCased(document), new Int32Array(terms.length)]
  termOf.forEach((term, token) => {
    if (token === starts[sentenceOf[token]]) return
    const isThing = classes[token - 1] & (Class.definite | Class.indefinite | Class.locative)
    votes[term] += isThing ? -3 : !cased || marks[token] & Mark.capital ? 1 : -3
  })
  return terms.map(
    (term, at) => votes[at] > 0 && corpus.idf[at] > (cased ? NAME_IDF / 2 : NAME_IDF) && !/\d/.test(term),
  )
}

/** For a sentence that needs only a "he" or "she" explained, the term that most likely names them; otherwise -1. */
export const antecedentOf = shared((document) => {
  const { termOf, starts } = document.tokens
  const known = new Map<number, number>()
  let persons: boolean[] | undefined
  const find = (sentence: number): number => {
    const opensWithLink =
      classesOf(document)[starts[sentence]] & CONNECTIVES || pointsBack(document.sentences[sentence].text)
    if (opensWithLink || !(sentenceClassesOf(document)[sentence] & Class.personal)) return -1
    persons ??= findPersons(document)
    let [best, bestScore] = [-1, 0]
    for (let back = 1; back <= Math.min(sentence, REACH.sentences); back++) {
      for (const term of termOf.subarray(starts[sentence - back], starts[sentence - back + 1])) {
        const score = persons[term] ? mentionsOf(document).total[term] * REACH.decay ** back : 0
        if (score > bestScore) [best, bestScore] = [term, score]
      }
    }
    return best
  }
  return (sentence: number): number => {
    if (!known.has(sentence)) known.set(sentence, find(sentence))
    return known.get(sentence) ?? -1
  }
})
