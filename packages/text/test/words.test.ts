import { countWords, looksEnglish, splitWords, unwrap } from '@sumo/text'
import { expect, test } from 'vitest'

test.each([
  ["Don't over-think 3.5, or 1,000.", ["Don't", 'over-think', '3.5', 'or', '1,000']],
  ['Zoe\u0308 🎉 हिन्दी', ['Zoe\u0308', 'हिन्दी']],
  ['用GPU训练。', ['用', 'GPU', '训', '练']],
  ['ฉันกินข้าว', ['ฉัน', 'กิน', 'ข้าว']],
])('finds the words of %j', (text, words) => {
  expect(splitWords(text).map((word) => word.text)).toEqual(words)
})

test.each([
  ['', 0],
  [' one\ttwo\xa0three\n', 3],
  ['it rained , so -- and/or', 6],
  ['今天下雨。', 4],
  ['ฉันกินข้าว', 3],
  ['비가 온다.', 2],
])('counts the words of %j', (text, count) => {
  expect(countWords(text)).toBe(count)
})

test.each([
  [' We met\r\n  on\xa0Monday. ', 'We met on Monday.'],
  ['a well-\nknown sum\xad\nmary', 'a well-known summary'],
  ['pre-\nand post-war -\nboth', 'pre- and post-war - both'],
  ['今天\n下雨', '今天下雨'],
  ['비가\n온다', '비가 온다'],
])('unwraps %j', (text, line) => {
  expect(unwrap(text)).toBe(line)
})

test.each([
  ['The council voted to close the bridge.', true],
  ['Bridge closes', true],
  ['Zoë won the café race in São Paulo.', true],
  ['', true],
  ['Der Rat hat beschlossen, die Brücke zu schließen.', false],
  ['Le conseil a décidé de fermer le pont.', false],
  ['El consejo decidió cerrar el puente.', false],
  ['De raad heeft besloten dat de brug dicht is.', false],
  ['Dewan memutuskan untuk menutup jembatan ini.', false],
  ['Kaupunginvaltuusto päätti sulkea vanhan sillan.', false],
  ['Совет решил закрыть мост.', false],
  ['市议会决定用 GPU 关闭大桥。', false],
])('tells whether %j is English', (text, english) => {
  expect(looksEnglish(text)).toBe(english)
})
