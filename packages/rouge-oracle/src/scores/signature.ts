import { version } from '../../package.json'
import { toSettings } from '../checks'
import type { RougeOptions } from '../options'
import { poolsReferences } from './combine'

/** One line that states every setting behind a score, defaults included, to print under a table. */
export function signature(options: RougeOptions = {}): string {
  const { flavor, stem, removeStopwords, maxWords } = toSettings('signature', options)
  return [
    `flavor:${flavor}`,
    `stem:${stem ? 'yes' : 'no'}`,
    `stopwords:${removeStopwords ? 'removed' : 'kept'}`,
    `max-words:${maxWords ?? 'none'}`,
    `references:${poolsReferences(flavor) ? 'pooled' : 'best'}`,
    `version:${version}`,
  ].join('|')
}
