import { createPredictor, type Predict } from '../backends/wasm'
import { checkModelConfig } from '../config/model-config'
import { checkEncoder, type Encoder } from '../features/encoder'
import { Featurizer } from '../features/featurizer'
import type { ModelPlugin } from '../network/plugin'
import { checkWeights, type Model } from './model'

/** A model, ready to run without tfjs. */
export interface Scorer {
  featurizer: Featurizer
  predict: Predict
}

export async function createScorer(
  caller: string,
  model: Model,
  { encoder, plugin }: { encoder?: Encoder; plugin?: ModelPlugin },
): Promise<Scorer> {
  const { vocabulary, weights } = model
  const config = checkModelConfig(model.config)
  checkWeights(model)
  checkEncoder(caller, config, encoder)
  return {
    featurizer: new Featurizer(config, vocabulary, encoder, plugin?.features),
    predict: await createPredictor({ config, vocabulary, plugin }, weights),
  }
}
