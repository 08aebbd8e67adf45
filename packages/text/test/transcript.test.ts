import { inferBlocks, sentencesOf, withBlocks } from '@sumo/text'
import { expect, it } from 'vitest'

const said = (text: string) =>
  sentencesOf(withBlocks({ text })).map(({ speaker, text }) => `${speaker}|${text}`)

it.each([
  ['a turn a line', 'Ana Ruiz: we ship in May,\nBo: Okay.\nAna Ruiz: Good. Tell them.'],
  [
    'blank lines and CRLF',
    'Ana Ruiz: we ship in May,\r\n\r\nBo: Okay.\r\n\r\nAna Ruiz: Good. Tell them.\r\n',
  ],
  ['time stamps', '[00:01] Ana Ruiz: we ship in May,\n[00:05] Bo: Okay.\n[00:09] Ana Ruiz: Good. Tell them.'],
  ['roles', 'Ana Ruiz (chair): we ship in May,\nBo [0:05]: Okay.\nAna Ruiz: Good. Tell them.'],
  ['names on their own lines', 'Ana Ruiz:\nwe ship in May,\n\nBo:\nOkay.\n\nAna Ruiz:\nGood. Tell them.'],
  ['a recorder', 'Ana Ruiz  0:01\nwe ship in May,\n\nBo  0:05\nOkay.\n\nAna Ruiz  0:09\nGood. Tell them.'],
  ['an empty turn', 'Ana Ruiz: we ship in May,\nAna Ruiz:\nBo: Okay.\nAna Ruiz: Good. Tell them.'],
])('gives each sentence its speaker, with %s', (_, text) => {
  expect(said(text)).toEqual([
    'Ana Ruiz|we ship in May,',
    'Bo|Okay.',
    'Ana Ruiz|Good.',
    'Ana Ruiz|Tell them.',
  ])
})

it('keeps a title, a wrapped line and a label that is no name', () => {
  const text =
    'Weekly call\n\nDoctor: Does it hurt when\nyou walk?\nPatient: It does.\n\nNote: it is the left knee.'
  expect(inferBlocks(text).map(({ kind, speaker }) => speaker ?? kind)).toEqual([
    'heading',
    'Doctor',
    'Patient',
  ])
  expect(said(text).at(-1)).toBe('Patient|Note: it is the left knee.')
})

it.each([
  'Background: We studied floods.\nMethods: We counted them.\nResults: We found nine.',
  'Weir: A low dam.\nSluice: A gate for water.\nLevee: A bank.',
  'Colour: red\nSize: 4\n\nColour: blue\nSize: 6',
  `Ana: Is it shut?\n\nBo: Yes.\n\nAna: Why?\n\n${'The bridge closed on Monday.\n\n'.repeat(30)}`,
])('finds no speakers in %j', (text) => {
  expect(inferBlocks(text).filter(({ speaker }) => speaker)).toEqual([])
})
