import { droppedShare, stem, tokenize } from '@sumo/rouge-oracle'
import { describe, expect, it } from 'vitest'

describe('stem', () => {
  it.each([
    ['aardwolves', 'aardwolf', 'aardwolv'],
    ['zoosporangia', 'zoosporangium', 'zoosporangia'],
    ['dying', 'die', 'die'],
    ['news', 'new', 'news'],
    ['accidental', 'accid', 'accident'],
    ['ashes', 'ash', 'ash'],
    ['was', 'was', 'was'],
    ['cafés', 'cafés', 'cafés'],
    ['internationalizations', 'internat', 'internation'],
  ])('turns %s into %s in perl and %s in google', (word, perl, google) => {
    expect([stem(word), stem(word, 'google')]).toEqual([perl, google])
  })

  it('stays right after more distinct words than it remembers', () => {
    for (let number = 0; number < 60_000; number++) stem(`${number}cats`)
    expect([stem('0cats'), stem('mice')]).toEqual(['0cat', 'mouse'])
  })

  it('refuses an unknown flavour', () => {
    expect(() => stem('cats', 0 as never)).toThrow('stem: flavor must be one of perl, google, unicode, got 0')
  })
})

describe('tokenize', () => {
  it('stems by default, and takes the options of rouge', () => {
    const text = "The well-known rivers didn't flood."
    expect(tokenize(text)).toEqual(['the', 'well', 'know', 'river', 'didn', 't', 'flood'])
    expect(tokenize(text, { stem: false, removeStopwords: true, maxWords: 3 })).toEqual(['rivers'])
  })

  it.each([
    ['Кот СПИТ.', 'кот спит'],
    ['ΟΔΟΣ οδός', 'οδοσ οδόσ'],
    ['cafe\u0301 ＡＢＣ１２ ﬁn', 'café abc12 fin'],
    ['Fluss\u00adufer a\u200bb', 'flussufer a b'],
    ['東京タワーは333mです。', '東 京 タ ワ ー は 333m で す'],
    ['고양이가 잔다', '고양이가 잔다'],
    ['बिल्ली सोती है।', 'बिल्ली सोती है'],
    ['القطة نائمة', 'القطة نائمة'],
    ['กินข้าว', 'กิ น ข้ า ว'],
    ['𠮷野 ❤️ 👍', '𠮷 野'],
  ])('reads %s in unicode', (text, tokens) => {
    expect(tokenize(text, { flavor: 'unicode', stem: false })).toEqual(tokens.split(' '))
  })

  it('stems English in unicode as in perl', () => {
    expect(tokenize('Children went naïvely', { flavor: 'unicode' })).toEqual(['child', 'go', 'naïvely'])
  })
})

it('tells how much of a text a flavour drops', () => {
  expect(droppedShare('кот спит')).toBe(1)
  expect(droppedShare('кот спит', 'google')).toBe(1)
  expect(droppedShare('кот спит', 'unicode')).toBe(0)
  expect(droppedShare('“café”')).toBe(0.25)
  expect(droppedShare('— …')).toBe(0)
})
