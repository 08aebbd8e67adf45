import { formula } from '../parts/formula'
import { attribute, childrenOf, classOf, type Element, findAll, textOf } from './dom'

/** The boxes of KaTeX, MediaWiki and MathJax 2, which hold a formula twice: once to see and once to hear. */
const FORMULA_CLASS = /(?:^|\s)(?:katex|mwe-math-element|MathJax(?:_\w+)?)(?:$|\s)/
const PICTURE_CLASS = /(?:^|[\s_-])(?:math|latex|tex|equation|formula)(?:$|[\s_-])/i

function fromMathml(element: Element): string {
  const parts = childrenOf(element).map(fromMathml)
  const [first = '', second = '', third = ''] = parts
  switch (element.tagName) {
    case 'annotation':
    case 'annotation-xml':
    case 'mphantom':
      return ''
    case 'mfrac':
      return formula.fraction(first, second)
    case 'msup':
      return formula.scripts(first, '', second)
    case 'msub':
    case 'munder':
    case 'msubsup':
    case 'munderover':
      return formula.scripts(first, second, third)
    case 'msqrt':
      return formula.root(parts.join(''))
    case 'mroot':
      return formula.root(first, second)
    case 'mfenced':
      return `${attribute(element, 'open') ?? '('}${parts.join(',')}${attribute(element, 'close') ?? ')'}`
    case 'mtable':
      return parts.join('; ')
    case 'mtr':
      return parts.join(' ')
    case 'mtext':
      return textOf(element)
    default:
      // U+2061 is the invisible sign between a function and its argument.
      return parts.length > 0
        ? parts.join('')
        : textOf(element)
            .trim()
            .replace('\u2061', ' ')
            .replace(/[\u2062-\u2064]/g, '')
  }
}

const fromTex = (tex = ''): string =>
  tex
    .trim()
    .replace(/^\{\\(?:display|text)style\s([^]*)\}$/, '$1')
    .trim()

const isTexScript = (element: Element): boolean =>
  element.tagName === 'script' && /^math\/tex/.test(attribute(element, 'type') ?? '')

/** The formula that an element shows, on one line; or nothing if it is no formula. */
export function formulaOf(element: Element): string | undefined {
  const tag = element.tagName
  if (tag === 'math') return fromMathml(element) || fromTex(attribute(element, 'alttext'))
  if (isTexScript(element)) return fromTex(textOf(element))
  if (tag === 'img')
    return PICTURE_CLASS.test(classOf(element)) ? fromTex(attribute(element, 'alt')) : undefined
  if (tag !== 'mjx-container' && !FORMULA_CLASS.test(classOf(element))) return undefined
  // MathJax 2 keeps the TeX in a script beside what it draws.
  if (/MathJax/.test(classOf(element)) && childrenOf(element.parentNode as Element).some(isTexScript))
    return ''
  const [inner] = findAll(element, 'math', 'img')
  return inner && formulaOf(inner)
}
