import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createRandom } from '../random'

const NOUNS = ['mayor', 'council', 'farmer', 'bridge', 'river', 'teacher', 'harbour', 'engine', 'market']
const VERBS = ['opened', 'visited', 'blocked', 'praised', 'repaired', 'crossed']

/** Words as `form/tag/head/label`, with N and V for any noun and verb, and each EDU's role and relation. */
const PATTERNS = [
  {
    edus: ['The/DET/2/det N/NOUN/3/nsubj V/VERB/0/root the/DET/5/det N/NOUN/3/obj ./PUNCT/3/punct'],
    roles: [],
  },
  {
    edus: [
      'The/DET/2/det N/NOUN/3/nsubj V/VERB/0/root the/DET/5/det N/NOUN/3/obj',
      'because/SCONJ/9/mark the/DET/8/det N/NOUN/9/nsubj V/VERB/3/advcl it/PRON/9/obj ./PUNCT/3/punct',
    ],
    roles: ['Nucleus span', 'Satellite cause'],
  },
  {
    edus: [
      'When/ADV/4/advmod the/DET/3/det N/NOUN/4/nsubj V/VERB/9/advcl it/PRON/4/obj ,/PUNCT/4/punct',
      'the/DET/8/det N/NOUN/9/nsubj V/VERB/0/root it/PRON/9/obj ./PUNCT/9/punct',
    ],
    roles: ['Satellite circumstance', 'Nucleus span'],
  },
]

function madeUpDocument(id: string, seed: number): { conllu: string; dis: string } {
  const random = createRandom(seed)
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]
  const node = (role: string, body: string): string =>
    `( ${role.replace(/ (.*)/, ' (rel2par $1)')} ${body} )\n`
  const summary = `The ${pick(NOUNS)} ${pick(VERBS)} the ${pick(NOUNS)}. The ${pick(NOUNS)} ${pick(VERBS)} the ${pick(NOUNS)} and the ${pick(NOUNS)}.`
  let conllu = `# newdoc id = ${id}\n# meta::summary1 = (human) ${summary}\n`
  let dis = ''
  for (let sentence = 0; sentence < 6; sentence++) {
    const { edus, roles } = pick(PATTERNS)
    const fill = (word: string): string[] =>
      word.replace(/^[NV](?=\/)/, (slot) => pick(slot === 'N' ? NOUNS : VERBS)).split('/')
    const clauses = edus.map((edu) => edu.split(' ').map(fill))
    const rows = clauses.flat().map(([form, tag, head, label], index, words) => {
      const misc = words[index + 1]?.[1] === 'PUNCT' ? 'SpaceAfter=No' : '_'
      return `${[index + 1, form, '_', tag, '_', '_', head, label, '_', misc].join('\t')}\n`
    })
    conllu += `${sentence % 3 === 0 ? '# newpar\n' : ''}${rows.join('')}\n`
    const texts = clauses.map((words) => `(text _!${words.map(([form]) => form).join(' ')}_!)`)
    const body = roles.length > 0 ? roles.map((role, edu) => node(role, texts[edu])).join('') : texts[0]
    dis += node(sentence === 0 ? 'Nucleus span' : 'Satellite elaboration', body)
  }
  return { conllu, dis: node('Root', dis) }
}

/**
 * Writes a treebank in GUM's layout, of 12 training documents, a quarter of them fiction, and 4 each for dev and test.
 * In each, every later sentence elaborates the first, and "when" and "because" open a satellite.
 */
export function writeMadeUpGum(folder: string): string {
  const write = (name: string, content: string): void => {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  let seed = 0
  for (const [split, count] of Object.entries({ train: 12, dev: 4, test: 4 })) {
    const ids = Array.from(
      { length: count },
      (_, index) => `GUM_${index % 4 === 3 ? 'fiction' : 'news'}_${split}${index}`,
    )
    write(`splits/${split}.txt`, ids.join('\n'))
    for (const id of ids) {
      const { conllu, dis } = madeUpDocument(id, ++seed)
      write(`conllu/${id}.conllu`, conllu)
      write(`dis/${id}.dis`, dis)
    }
  }
  return folder
}
