import { type CallToolResult, McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { readDocument } from '@sumo/datasets'
import { loadSummarizer, type MethodOptions } from '@sumo/runner'
import { z } from 'zod'
import { version } from '../../package.json'
import { warn } from '../terminal/messages'
import { findUnder, realFolders } from './folders'

type Summarizer = Awaited<ReturnType<typeof loadSummarizer>>
type Summary = Awaited<ReturnType<Summarizer['summarize']>>

const OPTIONS = {
  query: z.string().optional().describe('A question. The sentences that answer it are chosen.'),
  sentences: z
    .int()
    .positive()
    .optional()
    .describe('At most this many sentences. Give at most one length; the default is 3 sentences.'),
  words: z.int().positive().optional().describe('At most this many words.'),
  ratio: z.number().positive().max(1).optional().describe('At most this share of the words.'),
}

const SENTENCE = z.object({
  text: z.string(),
  score: z.number(),
  document: z.string().optional(),
  page: z.int().optional(),
  section: z.string().optional(),
  speaker: z.string().optional(),
})

const COMMON = {
  outputSchema: z.object({
    summary: z.string(),
    sentences: z.array(SENTENCE),
    warnings: z.array(z.string()),
  }),
  annotations: { readOnlyHint: true, openWorldHint: false },
}

/** Only the chosen sentences go back, since the point is to spare the client's context. */
function toResult({ summary, units, warnings = [] }: Summary, names?: string[]): CallToolResult {
  const sentences = units
    .filter(({ selected }) => selected)
    .map((unit) => SENTENCE.parse({ ...unit, document: names?.[unit.document ?? 0] }))
  const lines = summary
    .split('\n')
    .map((line, at) => (names && line ? `${sentences[at].document}: ${line}` : line))
  const texts = [lines.join('\n'), ...warnings.map((warning) => `Warning: ${warning}`)]
  return {
    content: texts.map((text) => ({ type: 'text', text })),
    structuredContent: { summary, sentences, warnings },
  }
}

function createServer(summarizer: Summarizer, folders: string[]): McpServer {
  const read = async (path: string): ReturnType<typeof readDocument> =>
    readDocument(await findUnder(folders, path))
  const files =
    folders.length > 0
      ? `Files may be text, Markdown, HTML, PDF, DOCX, captions or e-mail, under ${folders.join(', ')}.`
      : 'This server may read no files.'
  const server = new McpServer({ name: 'sumo', version })

  server.registerTool(
    'summarize',
    {
      ...COMMON,
      description: `Picks the most important sentences of one document, or those that answer a question, word for word. Give text or path. ${files}`,
      inputSchema: z.strictObject({
        text: z.string().optional().describe('The document, as plain text.'),
        path: z.string().optional().describe("The document's file."),
        ...OPTIONS,
        perSection: z.boolean().optional().describe('Spread the length over the sections, as an outline.'),
      }),
    },
    async ({ text, path, ...options }, { mcpReq: { signal } }) => {
      if ((text === undefined) === (path === undefined)) throw new Error('give either text or path')
      return toResult(
        await summarizer.summarize(text ?? (await read(path as string)), { ...options, signal }),
      )
    },
  )

  server.registerTool(
    'summarize_together',
    {
      ...COMMON,
      description: `Makes one summary of several documents, or finds the sentences in them that answer a question. Each line names its document. ${files}`,
      inputSchema: z.strictObject({
        texts: z.array(z.string()).optional().describe('Documents, as plain text.'),
        paths: z.array(z.string()).optional().describe("Documents' files."),
        ...OPTIONS,
      }),
    },
    async ({ texts = [], paths = [], ...options }, { mcpReq: { signal } }) => {
      const inputs: Parameters<Summarizer['summarize']>[0][] = [...texts]
      for (const path of paths) inputs.push(await read(path))
      if (inputs.length === 0) throw new Error('give texts, paths or both')
      const names = [...texts.map((_, at) => `text ${at + 1}`), ...paths]
      return toResult(await summarizer.summarizeTogether(inputs, { ...options, signal }), names)
    },
  )
  return server
}

/** Serves on standard input and output until the client closes them. */
export async function serveMcp(folders: string[], options: MethodOptions): Promise<void> {
  const allowed = await realFolders(folders)
  const summarizer = await loadSummarizer(options)
  serveStdio(() => createServer(summarizer, allowed), { onerror: ({ message }) => warn(message) })
}
