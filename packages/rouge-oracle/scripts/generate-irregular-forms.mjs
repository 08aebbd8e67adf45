// Usage: node scripts/generate-irregular-forms.mjs FOLDER, where FOLDER holds WordNet 3.0's .exc files.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

// ROUGE-1.5.5 uses WordNet 2.0, which lacks these. Its other omissions hold a hyphen or an underscore.
const addedInVersion3 = ['ashes', 'cognosenti', 'gps', 'halfpence', 'lisente', 'morses', 'staretsy']

const bases = new Map()
for (const part of ['adj', 'adv', 'noun', 'verb']) {
  for (const line of readFileSync(join(process.argv[2], `${part}.exc`), 'utf8').split('\n')) {
    const [form, base] = line.trim().split(' ')
    if (/^[a-z0-9]{4,}$/.test(form) && !addedInVersion3.includes(form)) bases.set(form, base)
  }
}

const entries = [...bases.keys()].sort().map((form) => `${form} ${bases.get(form)}`)
const notice = readFileSync(new URL('../NOTICE', import.meta.url), 'utf8')
writeFileSync(
  new URL('../src/tokens/irregular-forms.generated.ts', import.meta.url),
  `// Written by scripts/generate-irregular-forms.mjs.
/*!
${notice}*/
export const IRREGULAR_FORMS: string = \`\n${entries.join('\n')}\n\`\n`,
)
