import { formula } from '../parts/formula'

export function childElements(parent: Node): Element[] {
  return Array.from(parent.childNodes).filter((node): node is Element => node.nodeType === node.ELEMENT_NODE)
}

export function childNamed(parent: Element | undefined, name: string): Element | undefined {
  return parent && childElements(parent).find(({ localName }) => localName === name)
}

/** The `val` of a property, whatever prefix the file gives its namespace. */
export function valueOf(property: Element | undefined, name = 'val'): string | undefined {
  return Array.from(property?.attributes ?? []).find(({ localName }) => localName === name)?.value
}

/** One of Word's equations (Office Math Markup) on one line. */
export function fromOmml(element: Element): string {
  const { localName } = element
  const each = (name?: string): string[] =>
    childElements(element).flatMap((child) =>
      name === undefined || child.localName === name ? fromOmml(child) : [],
    )
  const part = (name: string): string => each(name).join('')
  const setting = (name: string): string | undefined =>
    valueOf(childNamed(childNamed(element, `${localName}Pr`), name))
  switch (localName) {
    case 't':
      return element.textContent ?? ''
    case 'del':
      return ''
    case 'f':
      return formula.fraction(part('num'), part('den'))
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return formula.scripts(part('e'), part('sub'), part('sup'))
    case 'limLow':
      return formula.scripts(part('e'), part('lim'), '')
    case 'limUpp':
      return formula.scripts(part('e'), '', part('lim'))
    case 'rad':
      return formula.root(part('e'), part('deg'))
    case 'nary':
      return `${formula.scripts(setting('chr') ?? '∫', part('sub'), part('sup'))} ${part('e')}`
    case 'd':
      return `${setting('begChr') ?? '('}${each('e').join(setting('sepChr') ?? '|')}${setting('endChr') ?? ')'}`
    case 'acc':
      return part('e') + (setting('chr') ?? '\u0302')
    case 'func':
      return `${part('fName')} ${part('e')}`.replace(' (', '(')
    case 'm':
      return each('mr').join('; ')
    case 'mr':
      return each('e').join(' ')
    case 'eqArr':
      return each('e').join('; ')
    case 'oMathPara':
      return each('oMath').join('; ')
    default:
      return each().join('')
  }
}
