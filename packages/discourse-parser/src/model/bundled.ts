import { reviveModel } from './format'
import type { DiscourseModel } from './model'

let loading: Promise<DiscourseModel> | undefined

/** The model that comes with the package, trained on GUM. The build makes it a module, so no file or URL is read. */
export function loadBundledModel(): Promise<DiscourseModel> {
  loading ??= import('../../models/gum/discourse-model.json').then((saved) =>
    reviveModel(saved.default, 'the bundled model'),
  )
  return loading
}
