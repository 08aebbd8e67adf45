import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { summarize } from '@sumo/sumo'
import { expect, onTestFinished, test } from 'vitest'
import { ARTICLE, expectFailure, folderWith, MAIN, sumo } from './support'

const article = readFileSync(ARTICLE, 'utf8')
const bees = 'Bees live in hives. A queen bee lays two thousand eggs a day. Workers gather nectar.'

async function connect(folders: string[], cwd?: string) {
  const client = new Client({ name: 'test', version: '1' })
  onTestFinished(() => client.close())
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [MAIN, 'mcp', ...folders], cwd }),
  )
  const call = async (name, parameters) => {
    const { content, ...rest } = await client.callTool({ name, arguments: parameters })
    return { text: content[0].text, ...rest }
  }
  return { client, call }
}

test('a client gets the summaries of texts and of files, and reads nothing outside the folders', async () => {
  const cwd = folderWith({
    'open/ferry.txt': article,
    'open/deep/bees.md': `# Bees\n\n${bees}`,
    'open-not/private.txt': bees,
  })
  symlinkSync(join(cwd, 'open-not', 'private.txt'), join(cwd, 'open', 'out.txt'))
  symlinkSync(join(cwd, 'open-not'), join(cwd, 'open', 'out'))
  symlinkSync(join(cwd, 'open', 'ferry.txt'), join(cwd, 'open', 'in.txt'))
  symlinkSync(join(cwd, 'open'), join(cwd, 'link'))
  const { client, call } = await connect(['link'], cwd)
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'summarize',
    'summarize_together',
  ])

  const { summary } = await summarize(article, { sentences: 2 })
  for (const input of [{ text: article }, { path: 'in.txt' }, { path: join(cwd, 'link', 'ferry.txt') }])
    expect(await call('summarize', { ...input, sentences: 2 })).toMatchObject({
      text: summary,
      structuredContent: { summary },
    })

  const query = 'How many eggs does a queen bee lay?'
  expect(
    await call('summarize_together', { paths: ['ferry.txt', 'deep/bees.md'], query, sentences: 1 }),
  ).toMatchObject({
    text: 'deep/bees.md: A queen bee lays two thousand eggs a day.',
    structuredContent: { sentences: [{ document: 'deep/bees.md', section: 'Bees' }] },
  })

  const outside = [
    '../open-not/private.txt',
    join(cwd, 'open-not', 'private.txt'),
    'out.txt',
    'out/private.txt',
  ]
  for (const path of [...outside, 'absent.txt', 'deep', '-']) {
    const refusal = { isError: true, text: expect.stringContaining(`${path}: no such file under`) }
    expect(await call('summarize', { path })).toMatchObject(refusal)
    expect(await call('summarize_together', { paths: ['ferry.txt', path] })).toMatchObject(refusal)
  }
  for (const bad of [
    {},
    { text: bees, words: 0 },
    { text: bees, words: 5, sentences: 1 },
    { text: bees, word: 5 },
  ])
    expect(await call('summarize', bad)).toMatchObject({ isError: true })
})

test('with no folder it reads no file', async () => {
  const { call } = await connect([])
  expect(await call('summarize', { path: ARTICLE })).toMatchObject({
    isError: true,
    text: expect.stringContaining('may read no files'),
  })
})

test('it names a folder that is missing, and ends when its input does', async () => {
  await expectFailure(['mcp', 'absent'], 1, 'absent: no such file or folder')
  expect(await sumo(['mcp'])).toMatchObject({ code: 0, stdout: '' })
})
