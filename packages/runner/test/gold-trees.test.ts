import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { dangles } from '../src/training/dangling'
import { readSentenceTrees } from '../src/training/gold-trees'
import { newFolder } from './support'

// Each word, with its `Entity` attribute after a slash.
const SENTENCES = [
  'Ann/(1-person-new) fed her/(2-animal-new(1-person-giv) cat/2)',
  'Rain fell',
  'She/(1-person-giv) left',
  'But the/(2-animal-giv cat/2) licked its/(2-animal-giv) paw',
  'They/(3-person-new) say it/(2-animal-giv) purred',
]

async function readTree(options = {}) {
  const folder = newFolder()
  const rows = (sentence) =>
    sentence.split(' ').map((word, index) => {
      const [form, entity] = word.split('/')
      return `${index + 1}\t${form}\t_\tX\t_\t_\t${index}\tdep\t_\t${entity ? `Entity=${entity}` : '_'}\n`
    })
  const leaves = SENTENCES.map(
    (sentence) => `( Nucleus (rel2par joint) (text _!${sentence.replace(/\/\S+/g, '')}_!) )`,
  )
  const [first, ...rest] = leaves
  const conllu = SENTENCES.map((sentence) => rows(sentence).join('')).join('\n')
  mkdirSync(join(folder, 'splits'))
  writeFileSync(join(folder, 'splits', 'dev.txt'), 'GUM_news_a')
  writeFileSync(join(folder, 'GUM_news_a.conllu'), `# newpar\n# speaker = Bo\n${conllu}`)
  writeFileSync(
    join(folder, 'GUM_news_a.dis'),
    `( Root ${first.replace('joint', 'span')} ( Satellite (rel2par elaboration) ${rest.join(' ')} ) )`,
  )
  return (await readSentenceTrees(folder, 'dev', options))[0]
}

it('gives li heads, speakers, and the sentence that each pronoun or connective needs', async () => {
  expect(await readTree()).toMatchObject({
    heads: [-1, 0, 1, 1, 1],
    needs: [-1, -1, 0, 2, 3],
    blocks: [{ kind: 'paragraph', speaker: 'Bo' }],
  })
  expect((await readTree({ scheme: 'hirao' })).heads).toEqual([-1, 0, 0, 0, 0])
})

it.each([
  [[0, 1, 2], false],
  [[1, 2], true],
  [[0, 3], true],
  [[0, 2, 3], false],
  [[0, 4], false],
  [[1, 4], true],
])('the summary %j dangles: %s', async (picked, expected) => {
  const selected = SENTENCES.map((_, sentence) => picked.includes(sentence))
  expect(dangles((await readTree()).antecedents, selected)).toBe(expected)
})
