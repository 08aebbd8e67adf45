// `ts-textrank` with the settings of its README, as a method for `sumo evaluate --module` and for experiments.
import library from 'ts-textrank'

const { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } =
  library

/** Under a limit of words, it takes the best sentences that fit. */
export default function textRank({ text }, { sentences, words }) {
  const config = new AbsoluteSummarizerConfig(
    sentences ?? words,
    new SorensenDiceSimilarity(),
    new DefaultTextParser(),
    0.85,
    words ? Summarizer.SORT_SCORE : Summarizer.SORT_OCCURENCE,
  )
  let left = words ?? Infinity
  const fits = (sentence) => sentence.split(' ').length <= left && (left -= sentence.split(' ').length) >= 0
  return new Summarizer(config, new NullLogger())
    .summarize(text, 'en')
    .map((sentence) => sentence.replace(/\s+/g, ' '))
    .filter(fits)
    .join('\n')
}
