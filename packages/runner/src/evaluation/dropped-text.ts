import { droppedShare, type Flavor } from '@sumo/rouge-oracle'

export function dropsMost(texts: string[], flavor: Flavor | undefined): boolean {
  return texts.some((text) => droppedShare(text, flavor) > 0.5)
}

export function droppedTextWarning(dropped: number, documents: number, flavor: Flavor = 'perl'): string {
  const where = documents === 1 ? '' : ` in ${dropped} of ${documents} documents`
  return `the ${flavor} flavour reads only a-z and 0-9, and dropped most of the text${where}; use --flavor unicode`
}
