/** What a section is for. `lead` is what stands between a title and the first heading. */
export type Role = 'lead' | 'abstract' | 'conclusion' | 'back-matter'

const headed = (names: string): RegExp =>
  new RegExp(String.raw`^[\d\s.)#*]*(?:[IVX]+\.\s*)?(?:${names})[\s.:*]*$`, 'i')

const ABSTRACT = String.raw`abstract|(?:executive |plain[- ]language |brief |short )?summary|tl;?dr|synopsis|in brief|headnote|key (?:points|takeaways|findings|messages)|(?:story )?highlights|zusammenfassung|kurzfassung|résumé|resumen|resumo|riassunto|samenvatting|streszczenie|аннотация|реферат|摘\s*要|概要|要旨|요약`
const HEADINGS: [Role, RegExp][] = [
  ['abstract', headed(ABSTRACT)],
  [
    'conclusion',
    headed(
      String.raw`(?:\w+ and )?conclusions?(?:,? .{0,30})?|concluding remarks|final (?:remarks|thoughts)|summary and .{0,30}|fazit|conclusi(?:ón|ones|oni)|conclus(?:ão|ões)|заключение|выводы|结论|結論`,
    ),
  ],
  [
    'back-matter',
    headed(
      String.raw`references|bibliography|works cited|acknowledge?ments?|see also|external links|further reading|footnotes|author contributions|competing interests|conflicts? of interest|literatur(?:verzeichnis)?|références|referencias|литература|参考文献`,
    ),
  ],
]
/** As in "Abstract—We show", where the heading runs into its text. */
const RUN_IN = new RegExp(String.raw`^(?:${ABSTRACT})\s?[.:—–]`, 'i')
const STRUCTURED_PART = headed(
  String.raw`(?:background|objectives?|aims?|purpose|design|setting|participants|interventions?|methods?|results?|findings|conclusions?|interpretation)\b.{0,30}`,
)

/** Where the heading after an abstract went unseen, it is taken to end here. */
const LONGEST_ABSTRACT = 25

export const roleOf = (heading: string): Role | undefined =>
  HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0]

interface InSection {
  text: string
  paragraph: number
  section: number
  role?: Role
}

/** Gives each sentence the role of its section. `headings` has each section's, and nothing for the first. */
export function assignRoles(sentences: InSection[], headings: (string | undefined)[]): void {
  const roles = headings.map((heading) => (heading === undefined ? undefined : roleOf(heading)))
  if (headings.length > 1) roles[0] = 'lead'
  // A structured abstract has headings of its own, and the first of them to recur belongs to the body.
  const first = roles.indexOf('abstract')
  const isStructured = first >= 0 && !sentences.some(({ section }) => section === first)
  for (let part = first + 1; isStructured && STRUCTURED_PART.test(headings[part] ?? ''); part++) {
    if (headings.slice(first, part).includes(headings[part])) break
    roles[part] = 'abstract'
  }

  let [runIn, length] = [-1, 0]
  sentences.forEach((sentence, index) => {
    const isLate = index >= sentences.length / 2
    const opensParagraph = sentence.paragraph !== sentences.at(index - 1)?.paragraph || index === 0
    if (opensParagraph && index < LONGEST_ABSTRACT && RUN_IN.test(sentence.text)) runIn = sentence.paragraph
    let role = sentence.paragraph === runIn ? 'abstract' : roles[sentence.section]
    length = role === 'abstract' ? length + 1 : 0
    if (length > LONGEST_ABSTRACT || (role === 'lead' && index >= LONGEST_ABSTRACT)) role = undefined
    // A summary at the end concludes; and at the start, "References" is the subject.
    if (role === 'abstract' && index - length >= sentences.length / 2) role = 'conclusion'
    if (role === 'back-matter' && !isLate && index < LONGEST_ABSTRACT) role = undefined
    sentence.role = role
  })
  // What stands above an abstract is its authors' names and addresses.
  if (sentences.some(({ role }) => role === 'abstract'))
    for (const sentence of sentences) if (sentence.role === 'lead') sentence.role = undefined
}
