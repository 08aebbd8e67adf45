// What a model reads if its configuration lists no features, as none of format version 1 does.

export const VERSION_1_TOKEN_FEATURES = `frequency idf tfIdf referenceLogOdds bigramFrequency trigramFrequency
  nextBigramFrequency previousTfIdf nextTfIdf previousReferenceLogOdds capital digit quoted bracketed afterPause
  beforePause beforeColon firstMention firstMentionPlace spread openingFrequency place relativePlace last orderHidden
  documentLength sentenceLength opensQuoted cased closestCosine meanCosine previousCosine`.split(/\s+/)

export const VERSION_1_ARC_FEATURES = `cosine distance headLater headPrevious headNext headFirst sameParagraph
  headOpensOwnParagraph previousParagraph headOpensEarlierParagraph dependentOpensLaterParagraph
  adjacentParagraphOpeners`.split(/\s+/)
