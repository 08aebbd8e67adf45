import { requireIfInstalled } from '../require-if-installed'
import { reviveModel } from './format'
import type { DiscourseModel } from './model'

let loading: Promise<DiscourseModel> | undefined

/** The model that comes with the package, trained on GUM. The build makes it a module too, so no URL is read. */
export function loadBundledModel(): Promise<DiscourseModel> {
  loading ??= readSaved().then((saved) => reviveModel(saved, 'the bundled model'))
  return loading
}

/** The same bytes load much faster as JSON than as a module. */
async function readSaved(): Promise<Record<string, unknown>> {
  return (
    requireIfInstalled<Record<string, unknown>>('#discourse-model') ??
    (await import('../../models/gum/discourse-model.json')).default
  )
}
