// The article in fixtures/article, in every form that people save it in. The command's tests use it too.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { fixture } from './support'

const plain = readFileSync(fixture('article.txt'), 'utf8')

function wrap(text: string, width: number) {
  return text.replace(new RegExp(`(?![^\\n]{1,${width}}$)([^\\n]{1,${width}})(?: |(?<=\\w-))`, 'gm'), '$1\n')
}

function paginate(text: string) {
  const lines = text.split('\n')
  const pages = Array.from({ length: Math.ceil(lines.length / 12) }, (_, page) =>
    lines.slice(12 * page, 12 * page + 12),
  )
  return pages
    .map((page, index) => `The Estuary Post      ${index + 7}\n\n${page.join('\n')}\n\n- ${index + 1} -\n\f`)
    .join('')
}

const WINDOWS_1252: Record<string, string> = { '’': '\x92', '“': '\x93', '”': '\x94', '–': '\x96' }
export const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16LE without a mark': (text) => Buffer.from(text, 'utf16le'),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[’“”–]/g, (mark) => WINDOWS_1252[mark]),
      'latin1',
    ),
  'gzipped UTF-8': (text) => gzipSync(text),
}
const markdown = readFileSync(fixture('article.md'), 'utf8')
export const TEXTS: Record<string, string> = {
  'article.txt': plain,
  'wrapped.txt': wrap(plain, 64),
  'hyphenated.txt': wrap(plain, 72).replace(
    /(\w+(?:ing|ers|ions))\n/g,
    (_, word) => `${word.slice(0, -3)}-\n${word.slice(-3)} `,
  ),
  'pages.txt': paginate(wrap(plain, 76)),
  'article.md': markdown,
  'wrapped.md': wrap(markdown, 64),
  'article.html': readFileSync(fixture('article.html'), 'utf8'),
}
export const BINARIES = [
  'libreoffice.docx',
  'libreoffice.pdf',
  'libreoffice-columns.pdf',
  'chromium-columns.pdf',
  'latex-columns.pdf',
]
