import { basename } from 'node:path'
import { withUnixLineEnds } from '@sumo/internal/decode-text'
import type { RawRecord } from './raw-record'

export const HIGHLIGHT_MARK = /^[ \t]*@highlight[ \t]*$/m

/** A story's name is its id: the SHA-1 of its URL. */
export function storyId(path: string): string {
  return basename(path).replace(/\.story(?:\.gz)?$/i, '')
}

/** A CNN/DailyMail story, raw or tokenised: the article, then each highlight after a line `@highlight`. */
export function parseStory(content: string, file: string): RawRecord {
  const [article, ...highlights] = withUnixLineEnds(content).split(HIGHLIGHT_MARK)
  const fields = {
    id: storyId(file),
    article: article
      .split('\n')
      .map((line) => line.trimEnd())
      .join('\n')
      .trim(),
    highlights: highlights.map((highlight) =>
      highlight
        .trim()
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean)
        .join(' '),
    ),
    source: sourceOfPath(file),
  }
  return { file, fields, hasFixedFields: true }
}

/** By the nearest folder or archive that is named for one paper alone, as in `cnn/stories` or `dm_stories_tokenized`. */
function sourceOfPath(path: string): string | undefined {
  for (const name of path.toLowerCase().split(/[\\/]/).reverse()) {
    const isCnn = name.includes('cnn')
    const isDailyMail = /daily[ _-]?mail|(?:^|cnn|[^a-z])dm(?![a-z])/.test(name)
    if (isCnn && isDailyMail) return undefined
    if (isCnn && /^cnn(?![a-z\d])/.test(name)) return 'cnn'
    if (isDailyMail && /^d(?:aily|m)/.test(name)) return 'dailymail'
  }
  return undefined
}
