import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type CorpusOptions, readCorpus, type SkippedRecord } from '@sumo/datasets'
import type { Example } from '@sumo/text'
import { create } from 'tar'
import { afterAll } from 'vitest'

const root = mkdtempSync(join(tmpdir(), 'sumo-corpus-'))
afterAll(() => rmSync(root, { recursive: true, force: true }))
let folderCount = 0

type Files = Record<string, string | Uint8Array>

export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/corpus/${name}`, import.meta.url))

export function folderOf(files: Files = {}) {
  const folder = join(root, String(folderCount++))
  mkdirSync(folder)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export const fileOf = (name: string, content: string | Uint8Array) =>
  join(folderOf({ [name]: content }), name)

export function archiveOf(files: Files, gzip = true) {
  const file = join(folderOf(), gzip ? 'stories.tgz' : 'stories.tar')
  create(
    { file, gzip, cwd: folderOf(files), sync: true, portable: true, mtime: new Date(0) },
    Object.keys(files),
  )
  return file
}

export const jsonLines = (records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('')

export async function readAll(paths: string | string[], options: CorpusOptions = {}) {
  const examples: Example[] = []
  const skipped: SkippedRecord[] = []
  for await (const example of readCorpus(paths, { onSkip: (record) => skipped.push(record), ...options })) {
    examples.push(example)
  }
  return { examples, skipped, ids: examples.map(({ id }) => id) }
}

export const examplesOf = async (paths: string | string[], options?: CorpusOptions) =>
  (await readAll(paths, options)).examples

export const story = (article: string, ...highlights: string[]) =>
  [article, ...highlights].join('\n\n@highlight\n\n')

export const nitf = (id: number, year: number, abstract?: string) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE nitf SYSTEM "nitf-3-3.dtd">
<nitf version="-//IPTC//DTD NITF 3.3//EN">
  <head>
    <title>Dam Holds</title>
    <meta content="${year}" name="publication_year"/>
    <docdata><doc-id id-string="${id}"/></docdata>
    <pubdata date.publication="${year}0101T000000"/>
  </head>
  <body>
    <body.head>
      <hedline><hl1>Dam Holds</hl1></hedline>
      ${abstract === undefined ? '' : `<abstract><p>${abstract}</p></abstract>`}
    </body.head>
    <body.content>
      <block class="lead_paragraph"><p>The dam held.</p></block>
      <block class="full_text">
        <p>LEAD: The dam held.</p>
        <p>The dam held.</p>
        <p>Mills &amp; <em>farms</em>
          stayed dry.</p>
      </block>
      <block class="correction_text"><p>It was a weir.</p></block>
    </body.content>
  </body>
</nitf>
`
