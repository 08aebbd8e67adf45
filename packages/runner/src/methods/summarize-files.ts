import { basename } from 'node:path'
import { type DocumentFormat, readDocument } from '@sumo/datasets'
import { errorAt, nameOf } from '@sumo/internal/errors'
import type { Summary } from '@sumo/selection'
import { escapeTerminal, renderHtml, renderTree } from '@sumo/tree-view'
import { toJson } from '../files/json'
import { loadMethod } from './load-method'
import { type MethodOptions, methodTakes } from './options'

/** Options of {@link summarizeFiles}. */
export interface SummarizeFilesOptions extends MethodOptions {
  /** Default `text`. `json` is one `Summary` a line; `html` is one page for all the files. */
  format?: 'text' | 'json' | 'tree' | 'html'
  /** By default each file's is told from its content and name. */
  inputFormat?: DocumentFormat
  /** For `tree`. */
  color?: boolean
  /** For `tree`. */
  width?: number
  onWarning?: (message: string) => void
  /** Hears of a file that fails, and lets the others go on. Without it the first failure is thrown. */
  onError?: (error: Error) => void
}

async function* summarizeEach(
  paths: string[],
  options: SummarizeFilesOptions,
): AsyncGenerator<[string, Summary]> {
  const summarize = await loadMethod(options)
  for (const path of paths) {
    const name = nameOf(path)
    let summary: Summary
    try {
      summary = await summarize(await readDocument(path, { format: options.inputFormat })).catch(
        (error: unknown) => {
          throw errorAt(name, error)
        },
      )
    } catch (error) {
      if (!options.onError) throw error
      options.onError(error as Error)
      continue
    }
    for (const warning of summary.warnings ?? []) options.onWarning?.(`${name}: ${warning}`)
    yield [name, summary]
  }
}

const asLines = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`)

/** Reads documents (`-` is standard input), summarizes them, and gives the output in pieces as it is ready. */
export async function* summarizeFiles(
  paths: string[],
  options: SummarizeFilesOptions = {},
): AsyncGenerator<string> {
  const { format = 'text', color, width } = options
  const isSeveral = paths.length > 1
  if (format === 'html') {
    const steps = options.module === undefined && methodTakes(options.method ?? 'sumo', 'steps')
    const summaries: Summary[] = []
    const names: string[] = []
    for await (const [name, summary] of summarizeEach(paths, { ...options, steps })) {
      summaries.push(summary)
      names.push(basename(name))
    }
    const title = names.length === 1 ? names[0] : `${names.length} summaries`
    const method = options.module === undefined ? (options.method ?? 'sumo') : basename(options.module)
    if (summaries.length > 0) yield asLines(renderHtml(summaries, { title, names, method }))
    return
  }
  let gap = ''
  for await (const [name, summary] of summarizeEach(paths, options)) {
    if (format === 'json') yield `${toJson(isSeveral ? { id: name, ...summary } : summary)}\n`
    else {
      const heading = isSeveral ? `${gap}==> ${escapeTerminal(name)} <==\n` : ''
      yield (
        heading +
        asLines(format === 'tree' ? renderTree(summary, { color, width }) : escapeTerminal(summary.summary))
      )
      gap = '\n'
    }
  }
}
