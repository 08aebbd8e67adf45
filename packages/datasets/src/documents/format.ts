import { isUtf8 } from 'node:buffer'
import { decodeText, withUnixLineEnds } from '../io/decode'
import { FileError } from '../io/errors'

/** The formats that `readDocument` reads. */
export type DocumentFormat = 'text' | 'markdown' | 'html' | 'pdf' | 'docx'

export const FORMATS: DocumentFormat[] = ['text', 'markdown', 'html', 'pdf', 'docx']

const EXTENSIONS: [RegExp, DocumentFormat][] = [
  [/\.(?:md|markdown|mdown|mkd|mdx)$/i, 'markdown'],
  [/\.(?:x?html|htm)$/i, 'html'],
  [/\.pdf$/i, 'pdf'],
  [/\.docx$/i, 'docx'],
]

/** How much of a text is looked at to tell what it is. */
const SAMPLE = 16_384

const HTML_PAGE = /^(?:<!doctype html|<(?:html|head|body)[\s>])/i
const HTML_FRAGMENT = /^<(?:article|main|section|div|header|meta|title|h[1-6]|p)[\s>]/i
const MARKDOWN_LINK = /\[[^[\]\n]+\]\((?:https?:|[./#])[^\s()]*\)/
// Fences and tables are not among these, since plain text has them too.
const MARKDOWN_SIGNS = [
  MARKDOWN_LINK,
  /^---\n\w+:/,
  /^#{1,6} \S/m,
  /^> \S/m,
  /(?:^|\s)(\*\*|__)\w[^*_\n]*\1[\s.,:;]/,
  /\s([*_])\w[^*_\n]*\w\1[\s.,:;]/,
  /\s`[^`\s][^`'\n]*`[\s.,:;]/,
]

function formatByName(file: string): DocumentFormat | undefined {
  return EXTENSIONS.find(([pattern]) => pattern.test(file.replace(/\.gz$/i, '')))?.[1]
}

/** `pdf` or `docx`, or nothing for what may be text. Refuses the formats that would pass for one of ours. */
export function binaryFormat(
  bytes: Buffer,
  file: string,
  given?: DocumentFormat,
): DocumentFormat | undefined {
  const head = bytes.toString('latin1', 0, 1024)
  const claimed = given ?? formatByName(file)
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    throw bytes.includes('EncryptedPackage', 0, 'utf16le')
      ? new FileError(file, 'is encrypted; save a copy without the password')
      : new FileError(file, 'is in an old Office format such as .doc; save it as DOCX')
  }
  if (head.startsWith('{\\rtf')) throw new FileError(file, 'is RTF, which cannot be read; save it as DOCX')
  if (given && given !== 'pdf' && given !== 'docx') return undefined
  // Viewers allow anything before a PDF's header, but a text may merely mention one.
  if (claimed === 'pdf' ? head.includes('%PDF-') : /^\s*%PDF-\d/.test(head)) return 'pdf'
  if (head.startsWith('PK\x03\x04')) return 'docx'
  if (claimed !== 'pdf' && claimed !== 'docx') return undefined
  const cause = HTML_PAGE.test(head.trimStart()) ? 'holds a web page' : 'is damaged or in another format'
  throw new FileError(file, `is not a ${claimed.toUpperCase()} file: it ${cause}`)
}

/** The encoding that a web page names for itself, where that is none that `decodeText` finds. */
function declaredDecoder(bytes: Buffer): InstanceType<typeof TextDecoder> | undefined {
  const label = /<meta\s[^<>]*charset=["']?([\w-]+)/i.exec(bytes.toString('latin1', 0, SAMPLE))?.[1]
  if (label === undefined || isUtf8(bytes)) return undefined
  try {
    const decoder = new TextDecoder(label)
    return /^utf|1252/.test(decoder.encoding) ? undefined : decoder
  } catch {
    // Browsers too pass over a name that they do not know.
    return undefined
  }
}

/** Whether more than a few characters are ones that no writer types. Escape codes are allowed, for logs. */
export function isGarbled(text: string, share: number): boolean {
  const sample = text.slice(0, SAMPLE)
  // eslint-disable-next-line no-control-regex -- control characters are what is being counted
  const odd = sample.match(/[\0-\x07\x0e-\x19\x1c-\x1f\x7f\ue000-\uf8ff\ufffd]/g)?.length ?? 0
  return odd > 1 + share * sample.length
}

/** UTF-8 with a few bad bytes, as in a file cut inside a character. Windows-1252 would garble all the rest. */
function damagedUtf8(bytes: Buffer): string | undefined {
  if (isUtf8(bytes) || bytes.includes(0)) return undefined
  const text = new TextDecoder().decode(bytes)
  const beyondAscii = text.replace(/\p{ASCII}+/gu, '')
  const sound = beyondAscii.replaceAll('\ufffd', '').length
  return sound >= 0.8 * beyondAscii.length ? text : undefined
}

/** Cyrillic, Greek or Japanese read as Windows-1252 is mostly accents and signs, as no Western language is. */
function isOtherCodePage(text: string): boolean {
  const sample = text.slice(0, SAMPLE).replace(/<[^<>]*>|\s/g, '')
  const accents = sample.match(/[\x80-\xffŒœŠšŸŽžƒˆ˜‚„†‡‰‹›™]/g)?.length ?? 0
  return accents > 10 + 0.5 * sample.length
}

export function decodeDocument(bytes: Buffer, file: string): string {
  const text = damagedUtf8(bytes) ?? declaredDecoder(bytes)?.decode(bytes) ?? decodeText(bytes, file)
  if (isGarbled(text, 0.04)) throw new FileError(file, 'is not text in UTF-8, UTF-16 or Windows-1252')
  if (!isUtf8(bytes) && isOtherCodePage(text))
    throw new FileError(file, 'is not text in UTF-8, UTF-16 or Windows-1252; if it is text, save it as UTF-8')
  return withUnixLineEnds(text)
}

export function textFormat(text: string, file: string): DocumentFormat {
  const named = formatByName(file)
  const sample = text.slice(0, SAMPLE).trimStart()
  const opening = sample.replace(/^(?:(?:<\?xml[^>]*>|<!--(?:(?!-->)[^])*-->)\s*)+/, '')
  if (HTML_PAGE.test(opening)) return 'html'
  if (named) return named
  if (HTML_FRAGMENT.test(opening)) return 'html'
  const signs = MARKDOWN_SIGNS.filter((sign) => sign.test(sample)).length
  const isMarkdown = /\.te?xt(?:\.gz)?$/i.test(file) ? signs >= 3 : signs >= 2 || MARKDOWN_LINK.test(sample)
  return isMarkdown ? 'markdown' : 'text'
}
