import type { DiscourseModel } from '@sumo/discourse-parser'

/** The model in a folder, or the bundled one. */
export async function loadDiscourse(folder: string | undefined): Promise<DiscourseModel> {
  if (folder === undefined) return (await import('@sumo/discourse-parser')).loadBundledModel()
  return (await import('@sumo/discourse-parser/node')).loadDiscourseModel(folder)
}
