import { readFileSync } from 'node:fs'
import { countWords, sentencesOf, splitSentences, unwrap } from '@sumo/text'
import { describe, expect, test } from 'vitest'

const split = (text) => splitSentences(text).map((sentence) => unwrap(sentence.text))
const vectors = readFileSync(new URL('fixtures/sentences.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

test.each(vectors)('splits the vector for $kind', ({ text, sentences }) => {
  expect(split(text)).toEqual(sentences)
})

// ¦ stands where one sentence ends and the next begins.
const marked = {
  abbreviations: [
    'Bring fruit, i.e. Apples and pears.¦ Lee et al. (2019) disagree.',
    'He works for Acme Inc.¦ She does not.',
    'Acme Inc. Chairman Bo Li left.¦ Shares fell.',
    'They sell nails, screws, etc.¦ Prices vary.',
    'They sell nails, screws, etc. and deliver them.',
    'She moved to the U.S.¦ He stayed.',
    'The U.S. Senate met at 9 a.m. Monday.¦ Sen. Ito spoke.',
    'The answer was no.¦ Voters knew.¦ See No. 5 and pp. 10-12.',
    'It takes 5 ms.¦ The rest is idle.',
    'J. R. R. Tolkien lived on St. John Street.¦ So did I.¦ We met once.',
    'We chose plan B.¦ It failed.',
    'Roe v. Wade was decided on Jan. 22, 1973.¦ Debate went on.',
    'Yahoo! Japan grew.¦ Wow!¦ Really?!¦ Yes.',
  ],
  citations: [
    "Under Cal. Civ. Proc. Code § 425.16, the claim fails.¦ Accord Doe v. Roe Hosp. Ass'n, 45 N.E.2d 12 (Ill. App. Ct. 1942).",
    'This is governed by N.Y. Gen. Bus. Law § 349 and Tex. Penal Code Ann. § 22.01.¦ Plaintiff disagrees.',
    'See Restatement (Second) of Torts § 402A cmt. i (Am. L. Inst. 1965).¦ Defendant cites Pub. L. No. 104-191, 110 Stat. 1936.',
    'The motion fails under Fed. R. Crim. P. 29 because the proof was ample.¦ It is denied.',
    'The motion fails under Fed. R. Civ. P. 12(b)(6).¦ We follow Alder v. Birch Mfg. Co., 512 F. Supp. 2d 301, 305 (S.D. Tex. 2007), and Elm v. Larch, 88 F.3d 10 (5th Cir. 1996).',
    'The claim is barred.¦ See Oak v. Pine Elec. Co., 14 Wash. App. 220, 224, fn. 3 (1975).¦ Id. at 225.¦ It fails.',
    'It appeared in Phys. Rev. Lett. 12, 345 (1964) and was much read.¦ 42 U.S.C. § 1983 does not apply.',
    'They flew to Spain.¦ U.S. officials followed them to Rome.¦ 20 people met them in Oslo.¦ Mr. Lee stayed.',
    'It ran in June.¦ 1958, 1960 and 1963 were wet.',
  ],
  'unlisted abbreviations': [
    'Supt. Hale and Det. Insp. Moore arrived.¦ Revd. Green prayed.¦ The mayor thanked Ald. Burke for coming.',
    'Asst. Prof. Lee spoke to Amb. Rice and Comm. Diaz.¦ Assoc. Prof. Wu listened.',
    'Mons. Rossi blessed the boats.¦ Engr. Bello, the project lead, agreed.¦ Adv. Nkosi objected.',
    'Встречу открыл ген. директор завода.¦ См. также рис. 2 и т. д.¦ Нач. отдела Орлов уехал на наб. Фонтанки и в дер. Горки.',
    'Завод выпустил 5 тыс. машин в 2020 г.¦ Директор доволен.¦ Цена составила 300 руб.¦ Покупатели рады.',
    'We met Ben.¦ Police came for Pat.¦ Nobody saw Carl.¦ Guards left.',
    'Cllr. Vance, who leads the opposition, called the plan a tax on shops.¦ The vote passed.',
    'They thanked Pfc. Ray and Bdr. Cole for it.¦ Yes.¦ Cole left.',
    'One.¦ Two.¦ Rain.¦ Snow fell.¦ Revd. Ana Cruz spoke.¦ Preb. Cole, who was late, did not.',
    'The Amal. and its rivals met.¦ Then the Amal. Engineers walked out.',
    'Библиотека им. Чехова переехала на ул. Садовую, д. 8.¦ Доц. Орлова открыла новый зал.',
    'Музей стоит на пл. Победы у просп. Мира.¦ Арх. Белов строил его в 1950 г.¦ После войны он уехал.',
  ],
  'letters as labels': [
    'Patients had hepatitis B.¦ Treatment began at once.¦ Cells lacked cyclin E.¦ Mutants grew slowly.',
    'We measured troponin T.¦ Values were high.¦ They took route A.¦ Traffic was light.¦ He got an A.¦ Teachers were glad.',
    'The sample was heated to 37 °C.¦ Cells were then washed.¦ It binds immunoglobulin G.¦ Binding was weak.',
    'Let the matrix be M.¦ Rows sum to one.¦ It was cooled to 4 K.¦ Resistance vanished.¦ They joined Gen Z.¦ Brands noticed.',
    'The drug blocks protein kinase C.¦ Treated cells stopped dividing within a day.¦ Controls were given vitamin D.¦ Growth was normal in that group.',
    'They lacked coenzyme Q.¦ Levels fell in week two.',
    'Platform C was shut, so we left from Platform C.¦ Guards waved.',
    'The author J. Baker met George W. Bush and K. Price by a bush.',
  ],
  'stops in a quotation or an aside': [
    'The county\'s new "Slow. Kids at play." campaign has been mocked online since Monday.¦ Officials spent $400,000 on the posters.',
    'Its motto is “Eat. Sleep. Row.”¦ Few obey it.',
    '“Stop. Look. Listen.” was painted on the gate.',
    'The town (pop. Unknown in 1900) grew.',
    '"It is over.¦ We won," she said.¦ He replied: "Good.¦ We can go."',
  ],
  numbers: [
    'It rose to 3.5.¦ Analysts cheered.',
    'She was 12.¦ 40 years passed.',
    '2.1. Methods are given first.¦ Results follow.',
    'It opened in 1932.[4]¦ It closed in 1990. [5] [6]¦ Nobody noticed.',
    'Trees help.¦ [3] shows why.',
  ],
  'links and code': [
    'Open index.html or www.Example.Com today.¦ Node.js and ASP.NET work.',
    'Call System.Console or java.lang.String here.¦ Use http.Client too.',
    'Phones sold well.¦ iPhone sales doubled.',
  ],
  quotes: [
    '"Why?" Ann asked.¦ "Stop!" he said.¦ "No!"¦ The door shut.',
    'He left (as planned).¦ (Nobody minded.)¦ We ate.',
    '“It is late.”¦ ‘Go home.’¦ They went.',
    'He said "it is over."¦The crowd left.',
    'The crowd left.¦"It is over," he said.',
  ],
  ellipses: ['Well... maybe not.¦ It was . . . odd.¦ Wait…¦ Then it fell.', 'It broke. ...¦ I left.'],
  'missing spaces': [
    'The council met in Leeds.¦Members voted to close it.¦Work begins in June.',
    'He joined NASA.¦She stayed in the U.S.¦They wrote often.¦It cost $5.¦Nobody paid.',
    'It was cold.¦Police came.¦Why?¦Nobody knows.',
    'The bridge closed on Monday.¦Engineers found cracks.¦Repairs start in May.',
    'She flew to Lisbon.¦Police said so (twice).¦Fares rose by 5%.¦Nobody minded.',
  ],
  'lower case': [
    'we met dr. lee at 5 p.m. today.¦ it went well.¦ did it?¦ yes.',
    'I went home.¦ then I slept.',
  ],
  'tokenised text': [
    "`` it is over . ''¦ the u.s. envoy left .¦ `` why ? '' she asked .¦ mr. lee knew .",
    "he said : ' we won . '¦ fans sang .¦ ' it was loud , ' one said .",
    'It shut -LRB- for good . -RRB-¦ Work began .¦ -LRB- AP -RRB- It ended .',
    'A view of the bridge .¦ We must fix it, . because it is old. | .¦ Work starts soon.',
  ],
  'other languages': [
    'Sie wurde 3. beim Rennen.¦ Er kam am 12. Spieltag zurück.¦ Es ist Müllers 100. Tor.¦ Nach 90. Minuten war Schluss.',
    'Am 3. Oktober kam Dr. Weiß, z. B. mit dem Zug.¦ „Es regnet.“¦ Der 2. Tag war gut.',
    'Das Team spielt seit Mai in der 2. Liga.¦ Der Verein feiert sein 50. Jubiläum.',
    'Er feiert 100. Geburtstag und ist gesund.¦ Die Zahl stieg auf 25.¦ Forscher staunen.',
    '« Il pleut ! »¦ M. Dupont est là.¦ Où ?¦ Ici.',
    '¿Dónde está el Sr. Gómez?¦ ¡Aquí!¦ Él llegó.',
    'А. С. Пушкин жил на ул. Мойки в 1836 г. и писал.¦ Он умер.',
    'Πού είσαι;¦ Είμαι εδώ.',
    '他说：“下雨了。”¦“真的吗？”¦是的！¦价格是3.5元。',
    '「行こう。」と彼は言った。¦雨だ!¦本当？',
    '비가 온다.¦ 우리는 집에 있다.',
    'هل تمطر؟¦ نعم.¦ نحن في البيت.',
    'יורד גשם.¦ אנחנו בבית.',
    'आज बारिश है।¦ हम घर पर हैं।',
    'بارش ہو رہی ہے۔¦ ہم گھر پر ہیں۔',
    'ዝናብ ነው።¦ ቤት ነን።',
    'Անձրև է։¦ Տանն ենք։',
    'წვიმს.¦ სახლში ვართ.',
    'สภาเมืองลงมติเมื่อวันจันทร์ให้ปิดสะพานเก่าข้ามแม่น้ำเป็นเวลาสองปีเต็ม¦ งานซ่อมแซมจะเริ่มในเดือนพฤษภาคมนี้',
  ],
  lines: [
    'Bridge to close¦\nThe council voted on Monday to close the old bridge over the\nRiver Lea.',
    'The number of people who use the bridge each minute rose to\n25.¦ Then it fell.',
    'The council voted on Monday to close the bridge for two years\n- a long time - and to mend it.',
    'THE WORK IS\nGIVEN AS IS\nWITH NO\nPROMISE.',
    'The vote was held last\nMonday and it passed by a wide margin after a long debate.',
    'Bridge Set to Close¦\nCouncillors voted on Monday to close the old bridge for good.',
    'Reports came from Ana Cruz, Bo\nLi, Carla Diaz, Dev Rao, Emile\nRoy, Fay Wu, Gus Orr and Hanna\nBerg.',
    'Apples¦\nPears¦\nPlums¦\nFigs',
    'One line\ronly.¦\r\rAnother¦\u2029A third',
  ],
}

describe.each(Object.entries(marked))('%s', (_, texts) => {
  test.each(texts)('%s', (text) => {
    expect(split(text.replaceAll('¦', ''))).toEqual(text.split('¦').map(unwrap))
  })
})

test('leaves out markers and underlines, and keeps a wrapped list item whole', () => {
  const text = '\ufeffPlan\n====\n\n## Steps\n• Open the valve by the\n  door\n• Wait'
  expect(split(text)).toEqual(['Plan', 'Steps', 'Open the valve by the door', 'Wait'])
})

test('gives the same sentences at every wrap width', () => {
  const sentences = [
    'The council, led by Dr. Ana Cruz, voted on Monday to close Lea Bridge for two years.',
    '"Is it safe?" one resident asked.',
    'Engineers from North Works Ltd. found 14 cracks - some of them deep - in March 2021.',
    'Repairs will cost 3.5 million pounds, and the number of buses will rise to 25.',
    'Work starts in May.',
  ]
  for (let width = 20; width <= 160; width++) {
    const wrapped = sentences.join(' ').replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n')
    expect(split(wrapped), `width ${width}`).toEqual(sentences)
  }
})

describe('text without punctuation', () => {
  const spoken =
    'so the board voted on tuesday to drain the upper lake for repairs that will last two summers ' +
    'we found a slow leak under the spillway in march and the flow has doubled in size since that month ' +
    'they will send water to the farms by pipeline from the lower lake at a cost of three million dollars ' +
    'i think that the trout should be moved by lorry before the level starts to fall in the early spring ' +
    'but work on the new spillway is not due to begin until the middle of may next year'

  test.each(['', '.'])('is cut where a clause opens, with %j at its end', (stop) => {
    expect(split(spoken + stop).map((piece) => piece.split(' ')[0])).toEqual(['so', 'we', 'they', 'i', 'but'])
  })

  test.each([
    ['words without a cue', 'lorem ipsum dolor '.repeat(100)],
    ['Russian', 'совет решил осушить верхнее водохранилище '.repeat(40)],
    ['Chinese', '水务局周二投票决定排干上游水库进行维修'.repeat(20)],
    ['clauses with commas', 'the water rose again, '.repeat(80)],
  ])('gives pieces of a sentence’s length for %s', (_, text) => {
    const pieces = split(text)
    expect(pieces.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''))
    for (const piece of pieces) expect(countWords(piece)).toSatisfy((words) => words >= 7 && words <= 45)
  })

  test('a long sentence with commas and a stop stays whole', () => {
    expect(split(`It says ${'that the water rose again, '.repeat(30)}and no more.`)).toHaveLength(1)
  })
})

test('finds nothing in blank text, and refuses what is not text', () => {
  expect(splitSentences(' \n\t\xa0')).toEqual([])
  expect(() => splitSentences(null as never)).toThrow('splitSentences: the text must be a string, got null')
})

describe('sentencesOf', () => {
  test('keeps given sentences', () => {
    const sentences = sentencesOf({ text: 'One. Two. Three', sentences: [{ start: 0, end: 9 }] })
    expect(sentences).toEqual([{ text: 'One. Two.', start: 0, end: 9 }])
  })

  test('stays inside blocks, keeps code whole and loses no text between blocks', () => {
    const text = 'Title Run it. Then stop. a(). B() Left over'
    const blocks = [
      { kind: 'heading', start: 0, end: 5 },
      { kind: 'paragraph', start: 6, end: 24 },
      { kind: 'code', start: 24, end: 34 },
    ]
    const texts = sentencesOf({ text, blocks }).map((sentence) => sentence.text)
    expect(texts).toEqual(['Title', 'Run it.', 'Then stop.', 'a(). B()', 'Left over'])
  })
})
