import { inferBlocks, unwrap } from '@sumo/text'
import type { Part } from '../parts/assemble'
import { endsSentence } from '../parts/prose'
import { untraced } from '../parts/traced'

/** `own` is what the sender wrote. */
type Role = 'own' | 'quoted' | 'signature' | 'header'

const QUOTED = /^\s{0,3}>/
/** The line above a quotation, in the mail programs of several languages. */
const WROTE =
  /(?:\b(?:wrote|writes|a écrit|escribió|ha scritto|escreveu|napisał|kirjoitti)|\b(?:schrieb|schreef|skrev)\b.{0,120}|писал\S*|写道|\S@\S+>)\s?[:：]$/i
const OPENS_WITH_DATE = /^(?:On|Am|Le|El|Il|Op|Em|Den|At)\s.*\d/
const ORIGINAL =
  /^-{2,} ?(?:original message|ursprüngliche nachricht|message d'origine|mensaje original|reply message) ?-{2,}$/i
const FORWARDED =
  /^(?:-{2,} ?(?:forwarded (?:message|by)|weitergeleitete nachricht|message transféré).*|begin forwarded message:)$/i
const FROM = /^\*?(?:From|Von|De|Van|Da|Från|От) ?:/
const HEADER =
  /^\*?(?:From|Sent|Date|To|Cc|Reply-To|Subject|Importance|Von|Gesendet|An|Betreff|De|Envoyé|À|Objet|Enviado(?: el)?|Para|Asunto) ?:/i
const SIGNATURE = /^(?:--|(?:sent from|get outlook for|von meinem|envoyé de mon|enviado desde) .{1,40})$/i
const SIGN_OFF = new RegExp(
  '^(?:(?:(?:with )?(?:best|kind|kindest|warm|warmest|many) )?(?:regards|wishes|thanks)(?: again| in advance| (?:and|&) regards)?|best|all the best|thank you|cheers|' +
    '(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|yours|talk soon|take care|' +
    '(?:mit )?(?:freundlichen?|viele|beste) grüßen?|(?:bien )?cordialement|(?:un )?saludos?|atentamente)[,.!]?$',
  'i',
)
const GREETING =
  /^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|hallo|liebe[rs]?|sehr geehrte[rs]?|bonjour|hola)\b[^,!?]{0,40}[,:!]?$/i
const DISCLAIMER =
  /^(?:confidentiality notice|disclaimer|this (?:e-?mail|message|communication)\b.{0,200}\b(?:confidential|privileged|intended (?:only|solely))|you (?:are receiving|received) this|to unsubscribe)/i

/** How many lines, from `index`, introduce a quotation. Mail programs wrap a long one. */
function attributionLength(lines: string[], index: number): number {
  const isDated = OPENS_WITH_DATE.test(lines[index])
  for (let count = 1; count <= (isDated ? 3 : 1); count++) {
    const text = lines.slice(index, index + count).join(' ')
    const next = lines.slice(index + count, index + count + 3).find(Boolean) ?? ''
    if (text.length < 300 && WROTE.test(text) && (QUOTED.test(next) || (isDated && /@|\d:\d\d/.test(text))))
      return count
  }
  return 0
}

/** After a sign-off come a name, a title and an address, but no more sentences. */
function isSignOff(lines: string[], roles: Role[], index: number): boolean {
  if (
    !SIGN_OFF.test(lines[index]) ||
    !roles.slice(0, index).some((role, at) => role === 'own' && lines[at] !== '')
  )
    return false
  const next = lines.slice(index + 1, index + 4).find(Boolean) ?? ''
  return next.split(' ').length <= 5 || !endsSentence(next)
}

function findRoles(lines: string[], isForward: boolean): Role[] {
  const roles: Role[] = []
  let state: Role = 'own'
  let awaitsForward = isForward
  for (let index = 0; index < lines.length; index = roles.length) {
    const line = lines[index]
    const attribution = state === 'quoted' ? 0 : attributionLength(lines, index)
    const opensHeaders =
      FROM.test(line) && lines.slice(index + 1, index + 3).some((next) => HEADER.test(next))
    if (state === 'quoted' || QUOTED.test(line)) roles.push('quoted')
    else if (attribution > 0) {
      roles.push(...Array<Role>(attribution).fill('header'))
      // Without ">" nothing shows where the quotation ends.
      if (!QUOTED.test(lines.slice(roles.length, roles.length + 3).find(Boolean) ?? '')) state = 'quoted'
    } else if (FORWARDED.test(line) || ORIGINAL.test(line)) {
      awaitsForward ||= FORWARDED.test(line)
      roles.push('header')
      state = awaitsForward ? 'own' : 'quoted'
    } else if (opensHeaders) {
      // A forwarded message is what the sender wants read. An answered one is not.
      do roles.push('header')
      while (
        roles.length < lines.length &&
        (HEADER.test(lines[roles.length]) ||
          (lines[roles.length].includes('@') && !endsSentence(lines[roles.length])))
      )
      state = awaitsForward ? 'own' : 'quoted'
      awaitsForward = false
    } else {
      if (/^P\.? ?S\b/.test(line)) state = 'own'
      else if (
        state === 'own' &&
        (SIGNATURE.test(line) ||
          DISCLAIMER.test(lines.slice(index, index + 3).join(' ')) ||
          isSignOff(lines, roles, index))
      )
        state = 'signature'
      roles.push(
        state === 'own' && GREETING.test(line) && !line.endsWith('.') && line.split(' ').length <= 5
          ? 'header'
          : state,
      )
    }
  }
  return roles
}

/** The blocks of a message. Greetings, quoted replies and signatures are kept, but not as prose. */
export function bodyParts(body: string, isForward: boolean): Part[] {
  const written = body.split('\n')
  const roles = findRoles(
    written.map((line) => line.trim()),
    isForward,
  )
  const parts: Part[] = []
  for (let start = 0, end = 1; start < written.length; start = end++) {
    while (end < written.length && roles[end] === roles[start]) end++
    const text = written.slice(start, end).join('\n')
    if (roles[start] !== 'own') {
      const kind = roles[start] === 'quoted' ? 'caption' : 'byline'
      for (const piece of text.replace(/^[ \t>]+/gm, '').split(/\n\s*\n/))
        parts.push({ ...untraced(unwrap(piece)), kind })
      continue
    }
    const blocks = inferBlocks(text)
    for (const { kind, start: from, end: to, speaker } of blocks) {
      const own = text.slice(from, to)
      parts.push({
        ...untraced(kind === 'code' || kind === 'table' ? own : unwrap(own)),
        kind: kind as Part['kind'],
        speaker,
      })
    }
    // A name alone after the last sentence signs the message.
    const [before, last] = [parts.at(-2), parts.at(-1)]
    if (
      blocks.length > 1 &&
      last?.kind === 'paragraph' &&
      endsSentence(before?.text ?? '') &&
      /^[-–—]? ?\p{Lu}[\p{L}-]*(?: \p{Lu}[\p{L}-]*){0,2}$/u.test(last.text)
    )
      last.kind = 'byline'
  }
  return parts.filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
}
