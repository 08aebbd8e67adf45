const grouped = (term: string): string =>
  /^(?:[\p{L}\p{N}.′*]*|\([^()]*\))$/u.test(term) ? term : `(${term})`

/** The shapes that MathML and Word's equations share, each on one line as people type it. */
export const formula = {
  fraction: (over: string, under: string): string => `${grouped(over)}/${grouped(under)}`,
  scripts: (base: string, below: string, above: string): string =>
    `${base}${below && `_${grouped(below)}`}${above && `^${grouped(above)}`}`,
  root: (term: string, degree = ''): string =>
    degree ? `${grouped(term)}^(1/${degree})` : `√${grouped(term)}`,
}
