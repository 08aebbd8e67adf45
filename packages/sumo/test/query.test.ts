import { createRandom } from '@sumo/internal/random'
import { createSummarizer, summarize, summarizeTogether } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import { train } from '@sumo/sumo/train'
import { describe, expect, test } from 'vitest'
import { article, inventSentences, rootOf, rootsOf, selectedOf, TINY, wordsIn } from './support'

const answerTo = async (text, query) => (await summarize(text, { query, sentences: 1 })).summary

describe('a query', () => {
  test.each([
    ['How much would repairing the hull have cost?', '$5 million'],
    ['When were the cracks found?', 'last week'],
    ['watches', 'Children set'],
  ])('%j finds its answer, at any length', async (query, answer) => {
    const cost = (text) => text.length / 4
    for (const length of [
      { sentences: 1 },
      {},
      { words: 40 },
      { ratio: 0.2 },
      { budget: { limit: 60, cost } },
    ]) {
      const result = await summarize(article, { query, ...length })
      expect(result.summary).toContain(answer)
      expect(result.warnings).toBeUndefined()
    }
  })

  test.each([
    [
      'Der Stadtrat hat gestern lange getagt. Die alte Fähre wird im Frühjahr verschrottet. Die neuen Boote kosten vierzehn Millionen. Viele Pendler sind verärgert.',
      'Was kostet ein neues Boot?',
      'vierzehn',
    ],
    [
      'Совет заседал вчера до ночи. Старый паром спишут весной. Новые катера обойдутся в четырнадцать миллионов. Пассажиры недовольны объездом.',
      'Что будет со старым паромом?',
      'спишут',
    ],
    [
      '市议会昨天开会。旧渡轮将在春天报废。新船花费一千四百万。乘客必须绕道。',
      '新船花费多少？',
      '一千四百万',
    ],
    [
      ['สภาเมืองประชุมกันเมื่อวานนี้', 'เรือข้ามฟากลำเก่าจะถูกปลดระวาง', 'ผู้โดยสารต้องเดินทางอ้อม'],
      'ผู้โดยสารต้องทำอย่างไร',
      'อ้อม',
    ],
  ])('works in another script or language (%#)', async (text, query, answer) => {
    expect(await answerTo(text, query)).toContain(answer)
  })

  test('brings the sentence that its answer needs', async () => {
    const text = `${article}\n\nThe new skipper is Maren Holt. She trained as a violin maker in Cremona.`
    const query = 'Who trained as a violin maker?'
    expect((await summarize(text, { query, sentences: 2 })).summary).toBe(
      'The new skipper is Maren Holt.\nShe trained as a violin maker in Cremona.',
    )
    expect(await answerTo(text, query)).toContain('violin')
  })

  test.each([
    ['Trains run late. Buses take the ring road. Nobody minds.', 'bus', 'Buses'],
    [article, '3000', '3,000'],
    [
      'Anna: The bridge closes in May.\nCarla: We should hire a ferry.\nAnna: That costs too much.\nCarla: Then we wait for spring.',
      'Carla',
      'Carla: ',
    ],
    [
      '# Repairs\n\nThe cables are worn.\n\n# Transport\n\nA ferry will run every hour.',
      'transport',
      'ferry',
    ],
  ])('matches a plural, a number, a speaker or a heading (%#)', async (text, query, answer) => {
    const { summary, warnings } = await summarize(text, { query, sentences: 1 })
    expect(warnings).toBeUndefined()
    expect(summary).toContain(answer)
  })

  test('whose answer does not fit says so', async () => {
    const { warnings } = await summarize(article, { query: 'repairing the hull', words: 7 })
    expect(warnings).toEqual([expect.stringContaining('longer than the limit')])
  })

  test('that matches nothing says so, and gives the general summary', async () => {
    const result = await summarize(article, { query: 'What is the photosynthesis of a cactus?' })
    expect(result.warnings).toEqual([expect.stringContaining('Nothing in the text matches')])
    expect(result.summary).toBe((await summarize(article)).summary)
    expect(await summarize(article, { query: ' ' })).toEqual(await summarize(article))
  })

  test('is refused by a model that never saw one, and if it is no text', async () => {
    const news = await createSummarizer({ model: await loadModel('news') })
    await expect(news.summarize(article, { query: 'Why?' })).rejects.toThrow('not trained on questions')
    await expect(summarize(article, { query: ['Why?'] })).rejects.toThrow('query must be a string')
  })

  test.each(['evidence', 'references'])('is learned from %s alone', async (target) => {
    const invent = (count, seed) =>
      Array.from({ length: count }, (_, index) => {
        const random = createRandom(seed + index)
        const sentences = inventSentences(6, random).map((text, at) => text.replace('.', ` item${at}.`))
        const asked = Math.floor(random() * sentences.length)
        return {
          id: `${index}`,
          text: sentences.join(' '),
          query: `item${asked}`,
          references: [],
          [target]: [sentences[asked]],
        }
      })
    const { model, validation } = await train({
      model: TINY,
      training: { epochs: 4, batchTokens: 250, learningRate: 0.02 },
      data: () => invent(40, 0),
      validation: () => invent(10, 100),
      validationLength: { sentences: 1 },
      backend: 'wasm',
    })
    expect(model.config.questions).toBe(true)
    expect(validation[target === 'evidence' ? 'evidence' : 'rouge1']).toBe(1)
  })
})

describe('several documents', () => {
  const shared = 'The harbour bridge will close for six weeks in June while engineers replace its cables.'
  const reports = [
    `The library opens a reading room for children on Saturday. Volunteers painted its walls. ${shared}`,
    `A baker from the old town has won a national prize for rye bread. Queues formed early. ${shared.replace('six', 'about six')}`,
    `The school choir is raising money for a tour of Portugal. Tickets cost five pounds. ${shared}`,
  ]
  const linesOf = async (inputs, options) =>
    (await summarizeTogether(inputs, options)).summary.split('\n').sort()

  test('give one summary, whose units name their documents', async () => {
    const inputs = [article, '', ...reports]
    const result = await summarizeTogether(inputs, { sentences: 4 })
    expect(result.text).toBe(inputs.join('\n\n'))
    for (const { text, start, end, document } of result.units) {
      expect(result.text.slice(start, end)).toBe(text)
      expect(inputs[document]).toContain(text)
    }
    expect(result.summary.split('\n')).toEqual(selectedOf(result).map((unit) => result.units[unit].text))
    expect(rootsOf(result)).toEqual(selectedOf(result))
    result.units.forEach((_, unit) =>
      rootOf(
        result.units.map(({ head }) => head),
        unit,
      ),
    )
    expect(result.warnings).toBeUndefined()
    expect((await summarizeTogether([])).summary).toBe('')
  })

  test('count what several say for more, and say it once', async () => {
    const [ferry, bridge] = [
      'The old ferry will be sold for scrap in May after sixty years of service on the river.',
      shared,
    ]
    const both = `${ferry} ${bridge}`
    const others = reports.map((report) => report.split('. ')[0])
    for (const common of [ferry, bridge])
      expect(
        await linesOf([both, ...others.map((other) => `${other}. ${common}`)], { sentences: 1 }),
      ).toEqual([common])
    for (const length of [{ sentences: 5 }, { ratio: 1 }])
      expect((await linesOf(reports, length)).filter((line) => line.includes('bridge'))).toHaveLength(1)
  })

  test('give the same sentences in any order', async () => {
    const inputs = [article, ...reports, inventSentences(120).join(' ')]
    for (const options of [{}, { words: 120 }, { query: 'When will the bridge close?', words: 50 }]) {
      const lines = await linesOf(inputs, options)
      expect(wordsIn(lines.join(' '))).toBeLessThanOrEqual(options.words ?? Infinity)
      expect(await linesOf(inputs.toReversed(), options)).toEqual(lines)
      expect(await linesOf([...inputs.slice(2), ...inputs.slice(0, 2)], options)).toEqual(lines)
    }
  })

  test('answer a query from the one that holds the answer', async () => {
    const { units } = await summarizeTogether([article, ...reports], {
      query: 'What do tickets cost?',
      sentences: 1,
    })
    expect(units.filter(({ selected }) => selected)).toMatchObject([
      { text: 'Tickets cost five pounds.', document: 3 },
    ])
  })

  test('never give a sentence twice, in a coherent summary or among candidates', async () => {
    const lines = await linesOf([article, article], { coherent: true, sentences: 6 })
    expect(new Set(lines).size).toBe(lines.length)
    const scored = await (await createSummarizer()).scoreTogether([article, article])
    expect(new Set(scored.candidates(4, { sentences: 1 }).map(({ summary }) => summary)).size).toBe(4)
  })

  test('must come as a list', async () => {
    await expect(summarizeTogether(article)).rejects.toThrow('expected a list of documents')
    await expect(summarizeTogether([article, null])).rejects.toThrow('input 1')
  })
})
