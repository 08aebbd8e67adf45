import {
  countWords,
  inferBlocks,
  looksEnglish,
  sentencesOf,
  splitSentences,
  splitWords,
  toDocument,
  unwrap,
  withBlocks,
} from '@sumo/text'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const pieces = [
  ...[
    'The',
    'rain',
    'Dr',
    'U.S',
    'é',
    '🎉',
    '𠀀',
    '雨',
    'ฝน',
    'ά',
    '7',
    '[1]',
    '-LRB-',
    '```',
    '---',
    '\xad',
  ],
  ...[...' \n\r\t\xa0\x85\u2029.!?…。;,"\'“”»()-#•|', ' ', ' ', '. ', '\n\n', ' . ', "''"],
]
const texts = fc.oneof(
  fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }).map((parts) => parts.join('')),
  fc.string({ unit: 'binary' }),
)
const forAllTexts = (check) => fc.assert(fc.property(texts, check), { seed: 1, numRuns: 1500 })

test.each([
  ['splitSentences', splitSentences],
  ['splitWords', splitWords],
  ['sentencesOf with blocks', (text) => sentencesOf(toDocument(withBlocks({ text })))],
])('%s gives trimmed, ordered, whole-character spans of the text', (_, split) => {
  forAllTexts((text) => {
    let done = 0
    for (const span of split(text)) {
      expect(span.start).toBeGreaterThanOrEqual(done)
      expect(span.text).toBe(text.slice(span.start, span.end))
      expect(span.text).toMatch(/^\S(.*\S)?$/s)
      expect(span.text).not.toMatch(/\p{Surrogate}/u)
      done = span.end
    }
  })
})

test('sentences lose no letter', () => {
  const letters = (text) => text.replace(/\P{L}/gu, '')
  forAllTexts((text) => {
    expect(
      letters(
        splitSentences(text)
          .map((sentence) => sentence.text)
          .join(''),
      ),
    ).toBe(letters(text))
  })
})

test('unwrap gives one tidy line, which it then leaves alone', () => {
  forAllTexts((text) => {
    const line = unwrap(text)
    expect(line).not.toMatch(/[^\S ]|^ | $| {2}/)
    expect(unwrap(line)).toBe(line)
  })
})

test('countWords is never below a count by white space', () => {
  forAllTexts((text) => {
    expect(countWords(text)).toBeGreaterThanOrEqual(text.split(/[\s\x85]+/).filter(Boolean).length)
  })
})

// Quadratic work on any of these would take hours, and deep backtracking would overflow the stack.
test.each([
  '.',
  '. ',
  'a',
  'a.',
  'A. ',
  ' ',
  '\n',
  '"',
  ". ' ",
  '- a\n',
  '1. ',
  '[1]',
  '雨',
  '|',
  'a\t',
  '```\n',
  'a-',
  '! ) ',
  'a, . ',
  ' (Ab. ',
  ' x Y. Zed',
  ' word',
])('gets through a long run of %j', (piece) => {
  const text = `Go${piece.repeat(300_000 / piece.length)}x`
  expect(splitSentences(text).at(-1)!.end).toBe(text.length)
  expect(inferBlocks(text).at(-1)!.end).toBe(text.length)
  expect(splitWords(text).at(-1)!.end).toBe(text.length)
  expect(countWords(unwrap(text))).toBeGreaterThan(0)
  expect(looksEnglish(text)).toBeTypeOf('boolean')
})
