import { CUE_FEATURES } from '../features/cue-features'
import { PAIR_FEATURES } from '../features/pair-features'
import { QUERY_FEATURES } from '../features/query-features'
import { SENTENCE_FEATURES } from '../features/sentence-features'
import { TOKEN_FEATURES } from '../features/token-features'

/** For a few thousand short articles. */
const news = {
  model: {
    terms: 'stems',
    embeddedTerms: 250,
    statistics: true,
    maxTokens: 64,
    maxSentences: 100,
    width: 32,
    layers: 1,
    heads: 2,
    hiddenWidth: 64,
    norm: 'pre',
    pooling: 'softmax',
    sentencePositions: true,
    structure: 'tree',
    documentLayers: 3,
    hopScale: 'fixed',
    contentPrior: true,
    wordHeadWidth: 32,
    selection: 'expected-overlap',
    candidates: 12,
    referenceWords: 16,
  },
  training: {
    seed: 1,
    epochs: 4,
    maxSteps: 0,
    batchTokens: 5000,
    accumulate: 1,
    schedule: 'one-cycle',
    learningRate: 0.004,
    warmupSteps: 200,
    weightDecay: 0.05,
    clipNorm: 10,
    dropout: 0.1,
    labels: 'soft',
    iterationLoss: 'mean',
    wordLossWeight: 0.025,
    treeLossWeight: 0.2,
    teacherWeight: 0.5,
    hideCapitals: 0.25,
    hideOrder: 0.1,
    shuffleBuffer: 10_000,
    validateEvery: 0,
    validateOn: 0,
    patience: 0,
  },
}

/** The features that only reading in rounds has a use for. */
const OF_ROUNDS = ['orderHidden', 'closestCosine']

/** For whole documents of many genres, with and without a query. It has every feature. */
const general = {
  model: {
    ...news.model,
    reading: 'whole',
    embeddedTerms: 1000,
    tokenFeatures: Object.keys(TOKEN_FEATURES),
    sentenceFeatures: Object.keys({ ...SENTENCE_FEATURES, ...QUERY_FEATURES }).filter(
      (name) => !OF_ROUNDS.includes(name) && !(name in CUE_FEATURES),
    ),
    cueFeatures: Object.keys(CUE_FEATURES),
    arcFeatures: Object.keys(PAIR_FEATURES),
    maxTokens: 100,
    maxSentences: 80,
    sentencePositions: false,
    contextWidth: 64,
    learnedPriorWidth: 16,
    wordPooling: 'odds',
    wordHeadWidth: 48,
    needsHeadWidth: 16,
  },
  training: {
    ...news.training,
    dropout: 0,
    weightDecay: 0.1,
    wordLossWeight: 0.1,
    hideOrder: 0,
    hideVocabulary: 0.08,
    hideLayout: 0.15,
    addSections: 0.15,
  },
}

/** SUMO (3-layer) as Liu, Titov and Lapata 2019 describe it. */
const paper = {
  model: {
    terms: 'words',
    embeddedTerms: 30_000,
    statistics: false,
    maxTokens: 200,
    maxSentences: 100,
    width: 300,
    layers: 6,
    heads: 4,
    hiddenWidth: 512,
    norm: 'post',
    pooling: 'linear',
    sentencePositions: false,
    structure: 'tree',
    documentLayers: 3,
    hopScale: 'paper',
    contentPrior: false,
    wordHeadWidth: 0,
    selection: 'top-k',
    candidates: 12,
    referenceWords: 16,
  },
  training: {
    seed: 1,
    epochs: 30,
    maxSteps: 150_000,
    batchTokens: 2500,
    accumulate: 16,
    schedule: 'noam',
    learningRate: 1,
    warmupSteps: 8000,
    weightDecay: 0,
    clipNorm: 0,
    dropout: 0.1,
    labels: 'hard',
    iterationLoss: 'sum',
    wordLossWeight: 0,
    treeLossWeight: 0.2,
    teacherWeight: 0.5,
    hideCapitals: 0,
    hideOrder: 0,
    shuffleBuffer: 10_000,
    validateEvery: 2000,
    validateOn: 0,
    patience: 0,
  },
}

export const PRESETS = { default: general, news, paper }
