import { NO_TOKEN, type Token } from '../analysis/analyze'
import { scale, type Features } from '../learning/features'
import type { Cohesion } from './cohesion'
import type { Profile } from './profiles'

/** The lexical and part-of-speech n-grams at both ends of a stretch of text. */
export function describeEdges(features: Features, opening: Token[], closing: Token[]): void {
  describeEdge(features, opening[0], opening[1], opening[2])
  describeEdge(features, closing[0], closing[1], closing[2])
}

function describeEdge(features: Features, first: Token, second: Token, third: Token): void {
  features.add(first.word)
  features.add(first.word, second.word)
  features.add(first.word, second.word, third.word)
  features.add(first.fineTag)
  features.add(first.tag, second.tag)
  features.add(first.tag, second.tag, third.tag)
}

/** The features of one EDU by itself. */
export function describeEdu(features: Features, edu: Profile): void {
  const { head, governor, role, subject, marker } = edu
  const isMain = +edu.isMain
  describeEdges(features, edu.opening, edu.closing)
  features.add(role)
  features.add(role, edu.size)
  features.add(role, head.fineTag)
  features.add(role, edu.syntaxDepth)
  features.add(role, marker.word)
  features.add(role, Math.min(edu.edusBefore, 3), Math.min(edu.edusAfter, 2))
  features.add(head.lemma)
  features.add(head.lemma, +edu.reports)
  features.add(head.label, governor.lemma)
  features.add(head.label, governor.tag, governor.label)
  features.add(subject.tag, isMain)
  features.add(subject.word)
  features.add(edu.form)
  features.add(edu.kind, edu.kindBefore, isMain, +(edu.sentencesBefore === 0))
  features.add(edu.place, isMain)
  features.add(scale(edu.sentencesBefore), scale(edu.sentencesAfter))
  features.add(scale(edu.sentence), edu.kind, isMain)
  features.add(scale(edu.paragraph), edu.place)
  features.add(Math.min(edu.section, 2), Math.min(edu.paragraphsBefore, 3), edu.place)
  features.add(edu.sentenceStart.word, isMain)
  features.add(edu.sentenceEnd.fineTag, isMain)
  features.add(edu.sentenceSize, isMain)
  features.add(edu.quotation, role)
  features.add(edu.anaphor.word, isMain)
  features.add(+edu.isNegated, role, +(edu.edusAfter > 0))
  features.add(role, scale(edu.lemmas.length))
  features.add(role, edu.closing[0].fineTag, +(subject === NO_TOKEN))
}

/** What surrounds an EDU: a following "but", say, makes it less likely to be the nucleus. */
export function describeContext(
  features: Features,
  profiles: Profile[],
  cohesion: Cohesion,
  edu: number,
): void {
  const { sentence, role, edusBefore, edusAfter, sentencesAfter } = profiles[edu]
  const isMain = +profiles[edu].isMain
  const previous = edusBefore > 0 ? profiles[edu - 1] : undefined
  const next = edusAfter > 0 ? profiles[edu + 1] : undefined
  const previousSentence = profiles[edu - edusBefore - 1]
  const nextSentence = profiles[edu + edusAfter + 1]
  features.add(cohesion.echoed[sentence], isMain)
  features.add(cohesion.given[sentence], isMain)
  features.add(role, previous?.role)
  features.add(role, next?.role)
  features.add(isMain, next?.opening[0].word)
  const governed = profiles.slice(edu + 1, edu + 1 + edusAfter).findLast(({ dominator }) => dominator === edu)
  features.add(role, governed?.head.label, governed?.marker.word)
  features.add(isMain, nextSentence?.sentenceStart.word, +(sentencesAfter > 0))
  features.add(isMain, nextSentence?.place, nextSentence?.sentenceEnd.fineTag)
  features.add(isMain, previousSentence?.place, previousSentence?.sentenceEnd.fineTag)
  features.add(isMain, cohesion.similarity[sentence * cohesion.count + sentence - 1], +(edusBefore === edu))
  features.add(isMain, cohesion.similarity[sentence * cohesion.count + sentence + 1], +(sentencesAfter > 0))
}
