import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { readDocument } from '@sumo/datasets'
import { startServer } from '@sumo/internal/testing/server'
import type { Summary } from '@sumo/selection'
import { summarize } from '@sumo/sumo'
import { countWords } from '@sumo/text'
import { expect, it, onTestFinished } from 'vitest'
import { ARTICLE, expectFailure, folderWith, outputOf, parseLines, sumo } from './support'

const summaryOf = async (...flags: string[]): Promise<Summary> =>
  JSON.parse(await outputOf(['summarize', ARTICLE, '--format', 'json', ...flags]))
const isRooted = ({ units }: Summary) =>
  units.every(({ selected, head }) => !selected || head < 0 || units[head].selected)

it("prints the library's summary, from a file or standard input, and nothing else", async () => {
  const { summary } = await summarize(await readDocument(ARTICLE))
  expect(await sumo(['summarize', ARTICLE])).toMatchObject({ code: 0, stdout: `${summary}\n`, stderr: '' })
  expect(await outputOf(['summarize'], { input: readFileSync(ARTICLE, 'utf8') })).toBe(`${summary}\n`)
})

it('reports a mistyped path before it downloads an encoder', async () => {
  const { origin } = await startServer(onTestFinished, (response) => response.writeHead(404).end())
  const env = { HF_ENDPOINT: origin, HF_TOKEN: '', SUMO_CACHE: folderWith({}) }
  await expectFailure(['summarize', 'absent.txt', '--model', 't5'], 1, 'absent.txt: no such file', { env })
  const { stderr } = await sumo(['summarize', 'absent.txt', ARTICLE, '--model', 't5'], { env })
  expect(stderr).toMatch(/^Downloading google-t5\/t5-small \(143 MB\).*\nerror: .*answered 404/)
})

it('gives one or two sentences back whole', async () => {
  expect(await outputOf(['summarize'], { input: 'The ferry is late. Nobody minds.' })).toBe(
    'The ferry is late.\nNobody minds.\n',
  )
})

it('passes the length, --coherent and --steps on', async () => {
  const summary = await summaryOf('--ratio', '0.3', '--coherent', '--steps')
  expect(summary).toEqual(
    await summarize(await readDocument(ARTICLE), { ratio: 0.3, coherent: true, steps: true }),
  )
  expect(summary.steps?.length).toBeGreaterThan(0)
})

it('runs the tree knapsack within its budget, over clauses or sentences', async () => {
  const clauses = await summaryOf('--method', 'tree-knapsack', '--words', '60')
  const sentences = await summaryOf(
    '--method',
    'tree-knapsack',
    '--words',
    '60',
    '--unit',
    'sentence',
    '--value',
    'log-tf',
  )
  for (const summary of [clauses, sentences]) {
    expect(countWords(summary.summary)).toBeGreaterThan(0)
    expect(countWords(summary.summary)).toBeLessThanOrEqual(60)
    expect(isRooted(summary)).toBe(true)
  }
  expect(clauses.units.length).toBeGreaterThan(sentences.units.length)
})

it('names each of several files, and goes on past one that fails', async () => {
  const cwd = folderWith({
    'a.txt': 'First of ours. Second of ours.',
    'b.md': '# Title\n\nFirst of theirs. Second of theirs.',
  })
  const line = ['summarize', '--method', 'lead', '--sentences', '1', 'a.txt']
  expect(await sumo([...line, 'gone.txt', 'b.md'], { cwd })).toMatchObject({
    code: 1,
    stdout: '==> a.txt <==\nFirst of ours.\n\n==> b.md <==\nFirst of theirs.\n',
    stderr: expect.stringMatching(/^error: gone.txt: no such file.*\n$/),
  })
  const records = parseLines(await outputOf([...line, 'b.md', '--format', 'json'], { cwd }))
  expect(records).toMatchObject([
    { id: 'a.txt', summary: 'First of ours.' },
    { id: 'b.md', summary: 'First of theirs.' },
  ])
  await expectFailure([...line, 'gone.txt', '-o', 'out.txt'], 1, 'gone.txt', { cwd })
  expect(readdirSync(cwd)).toEqual(['a.txt', 'b.md'])
})

it('writes a page with the refinement steps, in which markup stays text', async () => {
  const cwd = folderWith({
    'a.txt': `${readFileSync(ARTICLE, 'utf8')}\nIt ends with <script>alert(1)</script> as text.`,
  })
  expect(await outputOf(['summarize', 'a.txt', '--format', 'html', '-o', 'a.html'], { cwd })).toBe('')
  const page = readFileSync(join(cwd, 'a.html'), 'utf8')
  expect(page).toMatch(/It ends with &\S+;script&\S+;alert\(1\)/)
  expect(page).not.toContain('<script>alert')
  const { renderHtml } = await import('@sumo/tree-view')
  const summary = await summarize(await readDocument(join(cwd, 'a.txt')), { steps: true })
  const body = (html: string) => html.slice(html.indexOf('<body'), html.lastIndexOf('<script')).trim()
  expect(body(page)).toBe(body(renderHtml(summary, { title: 'a.txt', method: 'sumo' })))
})

it.each(['text', 'tree', 'json'])('lets no escape code reach the terminal in %s', async (format) => {
  const input = 'The screen \x1b[2J went blank today. The title \x1b]0;owned\x07 changed \u009b31m too.'
  const { stdout, stderr } = await sumo(
    ['summarize', '-', 'no\x1b[2Jfile', '--method', 'lead', '--format', format],
    { input },
  )
  expect(stdout).toContain('went blank')
  expect(stderr).toContain('file: no such file')
  expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u)
})

it('summarizes another language, with a warning on standard error', async () => {
  const input = 'Паром сегодня не пришёл. Жители ждали его всё утро. Мост откроют весной. Никто этому не рад.'
  const { code, stdout, stderr } = await sumo(['summarize', '--sentences', '1'], { input })
  expect(code).toBe(0)
  expect(input).toContain(stdout.trim())
  expect(stdout).toMatch(/^[^.]+\.\n$/)
  expect(stderr).toMatch(/^warning: standard input: .*English.*\n$/)
})

it.each([
  [['empty.txt'], /empty\.txt: .*empty/],
  [['binary.txt'], /binary\.txt: /],
  [[ARTICLE, '--model', 'model'], /model.\w+\.json: /],
])('names the file and the cause for %j', async (parameters, cause) => {
  const cwd = folderWith({
    'empty.txt': '',
    'binary.txt': Uint8Array.of(1, 2, 0, 0, 255, 0, 7),
    'model/config.json': '{"ver',
  })
  await expectFailure(['summarize', ...parameters], 1, cause, { cwd })
})

it('starts without loading what only other commands and formats need', async () => {
  const cwd = folderWith({
    'register.mjs': `import { register } from 'node:module'\nregister('./hooks.mjs', import.meta.url)`,
    'hooks.mjs': `import { appendFileSync } from 'node:fs'
      export function resolve(name, context, next) {
        appendFileSync('imports.txt', name + '\\n')
        return next(name, context)
      }`,
  })
  await outputOf(['summarize', ARTICLE], {
    cwd,
    env: { NODE_OPTIONS: `--import=${pathToFileURL(join(cwd, 'register.mjs'))}` },
  })
  const imports = readFileSync(join(cwd, 'imports.txt'), 'utf8').split('\n')
  expect(imports).toContain('@sumo/sumo')
  expect(
    imports.filter((name) =>
      /tfjs|^@sumo.*(train|discourse)|piscina|parquet|unpdf|mammoth|^csv-|cli-progress/.test(name),
    ),
  ).toEqual([])
})
