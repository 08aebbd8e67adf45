import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createRandom } from '@sumo/internal/random'
import { measureCommand } from '../command'
import { formatMemory, formatRatio, printTable } from '../table'

const COUNTS = [20_000, 100_000]
/** A small model, since what could grow is the data's path: the reader, the counts, the shuffle and the log. */
const SETTINGS = ['width=8', 'layers=0', 'documentLayers=1', 'wordHeadWidth=4'].flatMap((setting) => [
  '--set',
  `model.${setting}`,
])

/** Words are drawn by Zipf's law from millions, so that the vocabulary never stops growing. */
function* inventLines(count: number): Generator<string> {
  const random = createRandom(1)
  const sentence = (): string =>
    `The ${Array.from({ length: 8 }, () => `w${Math.floor(5e6 ** random())}`).join(' ')}.`
  for (let id = 0; id < count; id++) {
    const sentences = Array.from({ length: 4 }, sentence)
    yield `${JSON.stringify({ id: String(id), text: sentences.join(' '), references: [sentences[id % 4]] })}\n`
  }
}

export async function run(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'sumo-training-'))
  try {
    const peaks: number[] = []
    for (const count of COUNTS) {
      const corpus = join(folder, `${count}.jsonl`)
      await pipeline(inventLines(count), createWriteStream(corpus))
      peaks.push(
        measureCommand([
          'train',
          corpus,
          '--epochs',
          '1',
          '--backend',
          'wasm',
          ...SETTINGS,
          '-o',
          join(folder, String(count)),
        ]).megabytes,
      )
    }
    printTable(
      ['One epoch of `sumo train`', 'Peak memory'],
      peaks.map((peak, index) => [
        `${COUNTS[index].toLocaleString('en')} made-up documents of 36 words`,
        formatMemory(peak),
      ]),
    )
    console.log(`Five times the documents take ${formatRatio(peaks[1] / peaks[0])} the memory.\n`)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
