import { formatConllu, parseConllu } from '@sumo/mst-decoder/conllu'
import { describe, expect, it } from 'vitest'

const TEXT = `# sent_id = 1
# text = Vamos al mar
0.1|nosotros|_|PRON|_|_|_|_|1:nsubj|_
1|Vamos|ir|VERB|_|Number=Plur|0|root|0:root|_
1.1|ya|_|ADV|_|_|_|_|1:advmod|_
2-3|al|_|_|_|_|_|_|_|_
2|a|a|ADP|_|_|4|case|_|_
3|el|el|DET|_|_|4|det|_|_
4|mar|mar|NOUN|_|_|1|obl|_|SpaceAfter=No

1|#|#|SYM|_|_|2|dep|_|_
2|10 000|_|NUM|_|_|0|root|_|_

`.replaceAll('|', '\t')

describe('CoNLL-U', () => {
  const sentences = parseConllu(TEXT)

  it('is read with heads from 0, and with tokens and empty nodes apart from the words', () => {
    expect(sentences.map(({ words }) => words.map(({ form }) => form))).toEqual([
      ['Vamos', 'a', 'el', 'mar'],
      ['#', '10 000'],
    ])
    expect(sentences[0]).toMatchObject({
      comments: ['# sent_id = 1', '# text = Vamos al mar'],
      heads: [-1, 3, 3, 0],
      labels: ['root', 'case', 'det', 'obl'],
      extras: [{ id: '0.1' }, { id: '1.1' }, { id: '2-3', form: 'al' }],
    })
  })

  it('is written back as it was', () => expect(formatConllu(sentences)).toBe(TEXT))

  it.each([
    ['Windows line ends and a byte-order mark', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
    ['no last line end', TEXT.trimEnd()],
    ['more blank lines', `\n${TEXT.replaceAll('\n\n', '\n \n\n')}`],
    ['tabs at the ends of lines', TEXT.replaceAll('\n', '\t\n')],
  ])('is the same with %s', (_, text) => expect(parseConllu(text)).toEqual(sentences))

  it('may have unknown heads, if asked', () => {
    const text = formatConllu([
      { comments: ['new'], words: [{ form: 'a' }, { form: 'b' }], heads: [null, -1] },
    ])
    expect(text).toBe('# new\n1|a|_|_|_|_|_|_|_|_\n2|b|_|_|_|_|0|_|_|_\n\n'.replaceAll('|', '\t'))
    expect(parseConllu(text, { partial: true })[0].heads).toEqual([null, -1])
    expect(() => parseConllu(text)).toThrow(
      'line 2: HEAD must be a whole number, got "_"; pass { partial: true }',
    )
  })

  it.each([
    ['line 7: expected 10 columns separated by tabs, got 9', TEXT.replace('\tADP', ' ADP')],
    ['line 10: expected ID 5, got "1"; a blank line must end each sentence', TEXT.replace('\n\n', '\n')],
    ["line 9: HEAD 7 is past the sentence's 4 words", TEXT.replace('1\tobl', '7\tobl')],
  ])('is refused with: %s', (message, text) => {
    expect(() => parseConllu(text, { name: 'a.conllu' })).toThrow(`a.conllu: ${message}`)
  })

  it('is not written with a broken column, or the wrong number of heads', () => {
    expect(() => formatConllu([{ words: [{ form: 'a\tb' }] }])).toThrow(
      'sentence 0: the form of word 1 must be',
    )
    expect(() => formatConllu([{ ...sentences[1], heads: [-1] }])).toThrow('heads must be a list of 2')
    expect(() => formatConllu([{ ...sentences[1], labels: [0, 1] as never }])).toThrow(
      'the label of word 1 must be a string',
    )
  })
})
