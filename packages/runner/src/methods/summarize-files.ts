import { basename } from 'node:path'
import { type DocumentFormat, readDocument } from '@sumo/datasets'
import { errorAt, nameOf } from '@sumo/internal/errors'
import { checkOptionNames } from '@sumo/internal/options'
import type { Summary } from '@sumo/selection'
import { type Document, unwrap } from '@sumo/text'
import { escapeTerminal, renderHtml, renderMarkdown, renderTree } from '@sumo/tree-view'
import { toJson } from '../files/json'
import { loadMethod } from './load-method'
import { type Method, type MethodOptions, methodTakes } from './options'

/** Options of {@link summarizeFiles}. */
export interface SummarizeFilesOptions extends MethodOptions {
  /** Default `text`. `json` is one `Summary` a line; `html` is one page for all the files; `markdown` is a list. */
  format?: 'text' | 'json' | 'tree' | 'html' | 'markdown'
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

/** The files that can be read. */
async function* readEach(
  paths: string[],
  options: SummarizeFilesOptions,
): AsyncGenerator<[string, Document]> {
  for (const path of paths) {
    const document = await readDocument(path, { format: options.inputFormat }).catch(
      options.onError ?? rethrow,
    )
    if (document) yield [nameOf(path), document]
  }
}

function rethrow(error: Error): never {
  throw error
}

/** A summary of several files together has their names as `files`, which its units' `document` indexes. */
async function* summarizeEach(
  paths: string[],
  options: SummarizeFilesOptions,
): AsyncGenerator<[string, Summary & { files?: string[] }]> {
  const summarize = await loadMethod(options)
  const run = async (name: string, input: Parameters<Method>[0]): Promise<Summary | undefined> => {
    try {
      const summary = await summarize(input)
      for (const warning of summary.warnings ?? []) options.onWarning?.(`${name}: ${warning}`)
      return summary
    } catch (error) {
      ;(options.onError ?? rethrow)(errorAt(name, error))
      return undefined
    }
  }
  const files: string[] = []
  const documents: Document[] = []
  for await (const [name, document] of readEach(paths, options)) {
    const summary = options.together ? undefined : await run(name, document)
    if (summary) yield [name, summary]
    else if (options.together) {
      files.push(name)
      documents.push(document)
    }
  }
  const name = files.length === 1 ? files[0] : `${files.length} files`
  const summary = files.length > 0 && (await run(name, { text: '', documents }))
  if (summary) yield [name, { files, ...summary }]
}

/** With several files together, each line starts with its file's name. */
function textOf({ summary, units, files }: Summary & { files?: string[] }): string {
  const selected = units.filter((unit) => unit.selected)
  const lines =
    files &&
    selected.map(({ document = 0, speaker, text }) =>
      [files[document], speaker, unwrap(text)].filter(Boolean).join(': '),
    )
  return escapeTerminal(lines?.join('\n') ?? summary)
}

const asLines = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`)

/** Reads documents (`-` is standard input), summarizes them, and gives the output in pieces as it is ready. */
export async function* summarizeFiles(
  paths: string[],
  options: SummarizeFilesOptions = {},
): AsyncGenerator<string> {
  checkOptionNames('summarizeFiles', options, [
    'format',
    'inputFormat',
    'color',
    'width',
    'onWarning',
    'onError',
  ])
  const { format = 'text', color, width } = options
  const isSeveral = paths.length > 1 && !options.together
  if (format === 'html') {
    const steps = options.module === undefined && methodTakes(options.method ?? 'sumo', 'steps')
    const summaries: (Summary & { files?: string[] })[] = []
    const names: string[] = []
    for await (const [name, summary] of summarizeEach(paths, { ...options, steps })) {
      summaries.push(summary)
      names.push(basename(name))
    }
    const title = names.length === 1 ? names[0] : `${names.length} summaries`
    const method = options.module === undefined ? (options.method ?? 'sumo') : basename(options.module)
    if (summaries.length > 0)
      yield asLines(renderHtml(summaries, { title, names: summaries[0].files ?? names, method }))
    return
  }
  let gap = ''
  for await (const [name, summary] of summarizeEach(paths, options)) {
    if (format === 'json') yield `${toJson(isSeveral ? { id: name, ...summary } : summary)}\n`
    else if (format === 'markdown') {
      yield gap + renderMarkdown(summary, { title: isSeveral ? name : undefined, names: summary.files })
      gap = '\n'
    } else {
      const heading = isSeveral ? `${gap}==> ${escapeTerminal(name)} <==\n` : ''
      yield (
        heading +
        asLines(
          format === 'tree' ? renderTree(summary, { color, width, names: summary.files }) : textOf(summary),
        )
      )
      gap = '\n'
    }
  }
}
