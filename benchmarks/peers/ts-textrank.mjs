// `ts-textrank` with the settings of its README, as a method for `sumo evaluate --module` and for experiments.
import library from 'ts-textrank'

const { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } =
  library

export default function textRank({ text }, { sentences }) {
  const config = new AbsoluteSummarizerConfig(
    sentences,
    new SorensenDiceSimilarity(),
    new DefaultTextParser(),
    0.85,
    Summarizer.SORT_OCCURENCE,
  )
  return new Summarizer(config, new NullLogger())
    .summarize(text, 'en')
    .map((sentence) => sentence.replace(/\s+/g, ' '))
    .join('\n')
}
