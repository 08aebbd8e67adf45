import { NO_TOKEN, type Analysis, type Edu } from '../analysis/analyze'
import { combine, Features, scale } from '../learning/features'
import { measureCohesion, type Cohesion } from './cohesion'
import { describeContext, describeEdu } from './edu-features'
import { profileEdus, type Profile } from './profiles'

/** A segmented document, as the discourse parsers see it. */
export interface Discourse {
  profiles: Profile[]
  cohesion: Cohesion
  /** A rough stand-in for the genre: how personal the text is, and whether it tells of the past. */
  style: number
  /** Each EDU's own features, hashed once as a head and once as a dependent. */
  asHead: Int32Array[]
  asDependent: Int32Array[]
}

const GROUPS = { head: 1, dependent: 2, withinSentence: 3, acrossSentences: 4 }

export function describeDiscourse(analysis: Analysis, edus: Edu[]): Discourse {
  const profiles = profileEdus(analysis, edus)
  const cohesion = measureCohesion(analysis)
  const features = new Features()
  const describeAll = (group: number): Int32Array[] =>
    profiles.map((profile, edu) => {
      describeEdu(features.clear().group(group), profile)
      describeContext(features, profiles, cohesion, edu)
      return features.copy()
    })
  return {
    profiles,
    cohesion,
    style: styleOf(profiles),
    asHead: describeAll(GROUPS.head),
    asDependent: describeAll(GROUPS.dependent),
  }
}

const PERSONAL = ['i', 'we', 'you']
const PAST = /^(?:was|were|had|did)$|ed$/

function styleOf(profiles: Profile[]): number {
  const share = (holds: (profile: Profile) => boolean): number =>
    profiles.filter(holds).length / profiles.length
  const personal = share(({ subject }) => PERSONAL.includes(subject.text))
  const past = share(({ head, auxiliary }) => PAST.test(auxiliary.text || head.text))
  return 2 * (personal < 0.05 ? 0 : personal < 0.2 ? 1 : 2) + +(past > 0.25)
}

/**
 * An EDU's own features are weighted by the shape of the arc: once by a coarse shape, its direction and whether it
 * leaves the sentence, and once by a fine one. So they are summed once for each EDU and shape, not for each arc.
 */
export const SHAPE_COUNT = 19
export const ROOT_SHAPE = 18

export function coarseShape(profiles: Profile[], head: number, dependent: number): number {
  return +(head < dependent) + (profiles[head].sentence === profiles[dependent].sentence ? 0 : 2)
}

export function fineShape(profiles: Profile[], head: number, dependent: number): number {
  const sentences = Math.abs(profiles[head].sentence - profiles[dependent].sentence)
  const paragraphs = Math.abs(profiles[head].paragraph - profiles[dependent].paragraph)
  let reach = paragraphs === 1 ? 5 : 6
  if (sentences === 0) reach = Math.abs(head - dependent) === 1 ? 0 : 1
  else if (paragraphs === 0) reach = sentences === 1 ? 2 : 3
  else if (sentences === 1) reach = 4
  return 4 + 2 * reach + +(head < dependent)
}

/** Adds the features that need both ends of an arc. All arcs from one sentence to another have the same. */
export function describeArc(features: Features, discourse: Discourse, head: number, dependent: number): void {
  const { profiles } = discourse
  if (profiles[head].sentence === profiles[dependent].sentence)
    describeWithin(features, profiles, head, dependent)
  else describeAcross(features, discourse, profiles[head].main, profiles[dependent].main)
}

/** How the syntax relates two EDUs of a sentence. */
function dominance(profiles: Profile[], head: number, dependent: number): number {
  const above = profiles[dependent].dominator
  const aboveHead = profiles[head].dominator
  if (above === head) return 1
  if (aboveHead === dependent) return 2
  if (above === aboveHead) return 3
  if (profiles[above]?.dominator === head) return combine(4, profiles[above].head.label)
  if (profiles[aboveHead]?.dominator === dependent) return combine(5, profiles[aboveHead].head.label)
  return profiles[above]?.dominator === aboveHead ? combine(6, profiles[above].head.label) : 0
}

function describeWithin(features: Features, profiles: Profile[], head: number, dependent: number): void {
  const h = profiles[head]
  const d = profiles[dependent]
  const side = +(head < dependent)
  const distance = combine(side, Math.min(Math.abs(head - dependent), 5))
  const link = combine(side, dominance(profiles, head, dependent))
  const left = Math.min(head, dependent)
  const right = Math.max(head, dependent)
  const before = profiles[left]
  const after = profiles[right]
  const isAdjacent = right - left === 1

  features.group(GROUPS.withinSentence)
  features.add(distance)
  features.add(link)
  features.add(link, distance)
  features.add(link, d.role)
  features.add(link, h.role)
  features.add(link, d.role, h.role)
  features.add(link, d.head.label, h.head.label, +isAdjacent)
  features.add(link, d.head.label, d.head.fineTag, d.governor.tag)
  features.add(link, h.head.label, h.head.fineTag, h.governor.tag)
  features.add(link, d.head.label, d.head.lemma)
  features.add(link, d.head.label, h.head.lemma)
  features.add(link, h.head.label, d.head.lemma)
  features.add(link, d.head.label, d.marker.word)
  features.add(link, h.head.label, h.marker.word)
  features.add(link, d.opening[0].word)
  features.add(link, h.opening[0].word)
  features.add(link, before.closing[0].fineTag, after.opening[0].fineTag)
  features.add(link, +(d.form === h.form), d.head.label)
  features.add(distance, d.role, h.role)
  features.add(distance, d.syntaxDepth, h.syntaxDepth)
  features.add(distance, Math.min(before.edusBefore, 2), Math.min(after.edusAfter, 2))
  features.add(side, d.opening[0].word, h.opening[0].word)
  features.add(side, d.opening[0].word, h.role)
  features.add(side, d.role, h.opening[0].word)
  features.add(side, d.opening[0].tag, h.opening[0].tag, d.head.fineTag, h.head.fineTag)
  features.add(side, d.closing[0].fineTag, h.closing[0].fineTag, +isAdjacent)
  features.add(side, d.form, h.form)
  features.add(side, d.size, h.size)
  features.add(side, +(d.subject.word === h.subject.word), d.subject.tag, +(d.head.lemma === h.head.lemma))
  features.add(
    side,
    +(d.opening[0].word === h.opening[0].word),
    +(d.marker.word === h.marker.word),
    d.head.label,
  )
  features.add(link, h.marker.word, d.marker.word, +d.isNegated, +h.isNegated)
  features.add(link, d.role, h.role, Math.sign(d.lemmas.length - h.lemmas.length))
  features.add(link, d.role, +(d.subject === NO_TOKEN), +(h.subject === NO_TOKEN), h.head.tag)
  // What the arc passes over, as for the two parts of an interrupted clause.
  const first = profiles[left + 1]
  const last = profiles[right - 1]
  if (isAdjacent) return
  features.add(link, first.head.label, first.opening[0].tag, after.head.label)
  features.add(link, last.head.label, last.closing[0].fineTag, after.opening[0].fineTag)
  features.add(distance, first.opening[0].word, after.opening[0].tag)
  features.add(side, last.role, d.role, h.role)
}

function describeAcross(features: Features, discourse: Discourse, from: number, to: number): void {
  const { profiles, cohesion } = discourse
  const h = profiles[from]
  const d = profiles[to]
  const side = +(from < to)
  const shape = fineShape(profiles, from, to)
  const sentences = scale(Math.abs(h.sentence - d.sentence))
  const paragraphs = scale(Math.abs(h.paragraph - d.paragraph))
  const sections = Math.min(Math.abs(h.section - d.section), 2)
  const pair = d.sentence * cohesion.count + h.sentence
  const isNear = +(paragraphs === 0 || sentences === 1)

  features.group(GROUPS.acrossSentences)
  features.add(side, scale(Math.abs(from - to)))
  features.add(side, sentences)
  features.add(side, sentences, paragraphs)
  features.add(side, paragraphs, h.place, d.place)
  features.add(side, paragraphs, sections, +(h.sentencesBefore === 0), +(d.sentencesBefore === 0))
  features.add(side, sections, h.kind, d.kind, paragraphs)
  features.add(side, sections, Math.min(h.paragraphsBefore, 2), Math.min(d.paragraphsBefore, 2), h.place)
  features.add(shape, h.kindBefore, d.kindBefore, h.kind, d.kind)
  features.add(shape, cohesion.similarity[pair])
  features.add(side, cohesion.rivals[pair], cohesion.similarity[pair], isNear)
  features.add(side, cohesion.rivals[pair], sentences)
  features.add(side, cohesion.rivals[h.sentence * cohesion.count + d.sentence], isNear)
  features.add(shape, h.sentenceEnd.fineTag, d.sentenceEnd.fineTag)
  features.add(side, isNear, h.sentenceSize, d.sentenceSize)
  features.add(side, isNear, h.sentenceStart.word, d.sentenceStart.word)
  features.add(
    shape,
    +(h.sentenceStart.word === d.sentenceStart.word),
    +(h.opening[1].word === d.opening[1].word),
  )
  features.add(shape, +(h.subject.lemma === d.subject.lemma), h.subject.tag, d.subject.tag)
  features.add(side, isNear, h.subject.word, d.subject.word)
  features.add(side, isNear, h.form, d.form)
  features.add(shape, +(h.form === d.form), +(h.head.lemma === d.head.lemma))
  features.add(shape, h.head.fineTag, d.head.fineTag)
  features.add(side, sentences, d.sentenceStart.word)
  features.add(side, sentences, discourse.style)
  features.add(shape, discourse.style, h.place, d.place)
  features.add(shape, discourse.style, +(h.form === d.form), +(h.subject.lemma === d.subject.lemma))
  features.add(side, sentences, h.sentenceSize)
  features.add(side, sentences, d.sentenceSize)
  features.add(side, sentences, cohesion.echoed[h.sentence] - cohesion.echoed[d.sentence])
  features.add(side, sentences, d.subject.tag, h.subject.tag)
  features.add(side, paragraphs, scale(h.sentence))
  features.add(shape, h.quotation, d.quotation)
  features.add(side, isNear, h.anaphor.word, d.anaphor.word)
  features.add(shape, +h.lemmas.includes(d.subject.lemma), +d.lemmas.includes(h.head.lemma))
  // What the arc passes over: the sentences just inside its two ends.
  if (sentences === 1) return
  const afterHead = profiles[side ? from + h.edusAfter + 1 : from - h.edusBefore - 1]
  const beforeDependent = profiles[side ? to - d.edusBefore - 1 : to + d.edusAfter + 1]
  const inner = profiles[afterHead.main]
  const last = profiles[beforeDependent.main]
  const likeness = (a: Profile, b: Profile): number =>
    cohesion.similarity[a.sentence * cohesion.count + b.sentence]
  features.add(shape, likeness(d, h), likeness(d, last))
  features.add(shape, likeness(d, h), likeness(inner, h))
  features.add(shape, +(d.form === h.form), +(d.form === last.form), +(inner.form === h.form))
  features.add(
    shape,
    +(d.subject.lemma === h.subject.lemma),
    +(d.subject.lemma === last.subject.lemma),
    +(inner.subject.lemma === h.subject.lemma),
  )
  features.add(side, isNear, inner.anaphor.word)
  features.add(side, isNear, last.anaphor.word)
  features.add(side, sentences, last.sentenceSize)
  features.add(shape, last.quotation, d.quotation, h.quotation)
}
