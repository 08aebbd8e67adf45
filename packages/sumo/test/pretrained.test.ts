import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { scratchFolder } from '@sumo/internal/testing/articles'
import { createSummarizer, decodeModel, encodeModel } from '@sumo/sumo'
import { startServer } from '@sumo/internal/testing/server'
import { loadModel } from '@sumo/sumo/node'
import { loadEncoder } from '@sumo/sumo/pretrained'
import { train } from '@sumo/sumo/train'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { inventCorpus, TINY } from './support'
import { stateOf, tinyEncoderFiles, writeTinyEncoder } from './tiny-encoder'

const root = mkdtempSync(join(tmpdir(), 'sumo-pretrained-'))
afterAll(() => rmSync(root, { recursive: true }))
const newFolder = () => mkdtempSync(join(root, 'folder-'))
const folder = writeTinyEncoder(newFolder())

const withWords = (text) => ({
  text,
  words: [...text.matchAll(/\w+/g)].map(({ 0: word, index }) => ({ start: index, end: index + word.length })),
})
const meanOf = (...pieces) =>
  [0, 1, 2, 3].map((at) => pieces.reduce((sum, piece) => sum + stateOf(piece)[at], 0) / pieces.length)
// A state is rounded to 1/127 of its largest number.
const closeTo = (values) => values.map((value) => expect.closeTo(value, 1))

test("a word's state is the mean of its pieces, and zero past the encoder's length", async () => {
  const encoder = await loadEncoder(folder)
  const states = await encoder.encode(['Crucially, the rivers.', 'river '.repeat(19), 'Zzz'].map(withWords))
  const expected = [
    meanOf('cru', '##cially'),
    meanOf('the'),
    meanOf('river', '##s'),
    ...Array(18).fill(meanOf('river')),
    [0, 0, 0, 0],
    meanOf('[UNK]'),
  ]
  expect(Array.from(states)).toEqual(closeTo(expected.flat()))
})

test('a cache changes no result, is read again, and mends a file that was cut short', async () => {
  const [cache, input] = [newFolder(), [withWords('Crucially the river.')]]
  const plain = await (await loadEncoder(folder)).encode(input)
  const encoder = await loadEncoder(folder, { cache })
  expect(await encoder.encode(input)).toEqual(plain)
  const [file] = readdirSync(cache, { recursive: true })
    .map((name) => join(cache, name))
    .filter((path) => statSync(path).isFile())
  const bytes = readFileSync(file)
  writeFileSync(file, new Uint8Array(bytes.length))
  expect(await encoder.encode(input)).toEqual(new Float32Array(plain.length))
  writeFileSync(file, bytes.subarray(3))
  expect(await encoder.encode(input)).toEqual(plain)
  expect(readFileSync(file)).toEqual(bytes)
})

test('a name is downloaded once, and then loads offline', async () => {
  const files = tinyEncoderFiles()
  const server = createServer(({ url }, response) => {
    const content = files[url.replace('/team/tiny/resolve/main/', '')]
    response.writeHead(url.startsWith('/team/secret') ? 401 : content ? 200 : 404).end(content)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`)
  vi.stubEnv('HF_TOKEN', '')
  onTestFinished(() => void vi.unstubAllEnvs())
  const downloads = newFolder()
  const { checksum } = await loadEncoder('team/tiny', { downloads })
  await expect(loadEncoder('team/secret', { downloads })).rejects.toThrow(/answered 401.*Check the name/)
  await expect(loadEncoder('team/other', { downloads })).rejects.toThrow(
    /team\/other: has no config.json.*127.0.0.1:\d+\/team\/other\/resolve\/main answered 404/,
  )
  await expect(loadEncoder('none', { downloads })).rejects.toThrow('there is no encoder to load')
  server.closeAllConnections()
  await new Promise((closed) => server.close(closed))
  expect(await loadEncoder('team/tiny', { downloads })).toMatchObject({
    name: 'team/tiny',
    width: 4,
    checksum,
  })
  await expect(loadEncoder('team/new', { downloads })).rejects.toThrow(
    `team/new is not in ${join(downloads, 'team/new')}, and cannot be downloaded`,
  )
  await expect(loadEncoder('../no/such', { downloads })).rejects.toThrow(
    'no such folder, and not a Hugging Face name',
  )
})

test.each(['config.json', 'tokenizer.json', 'onnx/model.onnx'])(
  'a sign-in page in the place of %s is refused, and not kept',
  async (blocked) => {
    const files = tinyEncoderFiles()
    const served = { ...files, [blocked]: '<!DOCTYPE html><p>Sign in' }
    const { origin } = await startServer(onTestFinished, (response, _index, { url }) => {
      const content = served[url.replace('/team/tiny/resolve/main/', '')]
      response.writeHead(content ? 200 : 404).end(content)
    })
    const options = { endpoint: origin, downloads: newFolder() }
    await expect(loadEncoder('team/tiny', options)).rejects.toThrow(`${blocked}: is an HTML page`)
    Object.assign(served, files)
    expect((await loadEncoder('team/tiny', options)).width).toBe(4)
  },
)

test('minilm is asked for at its revision, and other files under its name are refused', async () => {
  const { origin, requests } = await startServer(onTestFinished, (response) =>
    response.end(tinyEncoderFiles()['config.json']),
  )
  await expect(loadEncoder('minilm', { endpoint: origin, downloads: newFolder() })).rejects.toThrow(
    'of the pinned file',
  )
  expect(requests[0].url).toMatch(/\/resolve\/[\da-f]{40}\/config.json$/)
})

test.each([
  [{ 'tokenizer.json': undefined }, 'has no tokenizer.json'],
  [{ 'config.json': '{' }, 'config.json: not valid JSON'],
  [{ 'config.json': '{}' }, 'config.json: has no hidden_size'],
  [{ 'tokenizer.json': '{}' }, 'tokenizer.json: '],
  [{ 'onnx/model.onnx': 'version https://git-lfs' }, 'model.onnx: '],
])('a damaged folder is named: %j', async (changes, message) => {
  await expect(loadEncoder(writeTinyEncoder(newFolder(), changes))).rejects.toThrow(message)
})

test('a model learns from the states alone, and then insists on its encoder', async () => {
  const encoder = await loadEncoder(folder)
  const trained = await train({
    model: { ...TINY, embeddedTerms: 0, statistics: false },
    training: { epochs: 7, batchTokens: 250, learningRate: 0.02 },
    data: () => inventCorpus(80),
    backend: 'wasm',
    encoder,
  })
  const model = decodeModel(encodeModel(trained.model))
  expect(model.config).toMatchObject({ encoder: folder, encoderWidth: 4 })
  const countFound = async (config) => {
    const summarizer = await createSummarizer({ model: { ...model, config }, encoder })
    let found = 0
    for (const { text } of inventCorpus(40, 2)) {
      const { units } = await summarizer.summarize(text)
      if (units.toSorted((a, b) => b.score - a.score)[0].text.startsWith('Crucially')) found++
    }
    return found
  }
  expect(await countFound(model.config)).toBeGreaterThanOrEqual(36)
  expect(await countFound({ ...model.config, encoderTokens: 1 })).toBeLessThan(25)

  await expect(createSummarizer({ model })).rejects.toThrow('this model needs an encoder')
  const other = await loadEncoder(writeTinyEncoder(newFolder(), tinyEncoderFiles(2)))
  await expect(createSummarizer({ model, encoder: other })).rejects.toThrow('but the model was trained on')
  await expect(createSummarizer({ encoder })).rejects.toThrow('takes no encoder')
})

test('fine-tuning with another encoder is refused, with the name of each', async () => {
  const [initial, encoder] = [await loadModel('t5'), await loadEncoder(folder)]
  const data = [{ name: 'invented', examples: () => inventCorpus(2) }]
  await expect(train({ initial, encoder, data, model: { encoder: folder } })).rejects.toThrow(
    `the encoder ${folder} has checksum ${encoder.checksum}, but the model was trained on ${initial.config.encoder} with`,
  )
})

test('another tokenizer makes another encoder, and another layout of its file does not', async () => {
  const tokenizer = JSON.parse(tinyEncoderFiles()['tokenizer.json'])
  const checksumWith = async (content) =>
    (await loadEncoder(writeTinyEncoder(scratchFolder(onTestFinished), { 'tokenizer.json': content })))
      .checksum
  const plain = await checksumWith(JSON.stringify(tokenizer))
  expect(await checksumWith(JSON.stringify(tokenizer, null, 2))).toBe(plain)
  tokenizer.normalizer.lowercase = false
  expect(await checksumWith(JSON.stringify(tokenizer))).not.toBe(plain)
})
