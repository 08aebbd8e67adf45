import type { Random } from '@sumo/internal/random'
import type { SyntaxToken } from '@sumo/text'
import type { Analysis } from '../analysis/analyze'
import { loadBundledModel } from '../model/bundled'
import type { DiscourseModel } from '../model/model'
import { parseSyntax } from '../parsers/syntax-parser'
import { correctTags } from '../parsers/tag-corrector'
import { fitSyntaxParser, fitTagCorrector, type Treebanked } from './syntax-parser'

const FOLDS = 3

/**
 * Trains the tag corrector and the syntax parser, and gives each analysis the tags and the syntax of models that have
 * not seen it. With gold syntax for fewer than two documents, the bundled ones stand in.
 */
export async function predictSyntax(
  analyses: Analysis[],
  gold: (SyntaxToken[][] | undefined)[],
  bits: number,
  random: Random,
  onStage: (stage: string) => void,
): Promise<Pick<DiscourseModel, 'tags' | 'syntax'>> {
  const annotated = [...analyses.keys()].filter((index) => gold[index])
  const bundled = annotated.length < 2 ? await loadBundledModel() : undefined

  function jackknife<Part>(
    name: string,
    standIn: Part | undefined,
    fit: (documents: Treebanked[]) => Part,
    apply: (part: Part, analysis: Analysis) => void,
  ): Part {
    // Copies, since `apply` overwrites what later folds learn from.
    const treebank = annotated.map((index) => ({
      analysis: { ...analyses[index], tokens: analyses[index].tokens.map((token) => ({ ...token })) },
      syntax: gold[index] ?? [],
    }))
    onStage(name)
    const whole = standIn ?? fit(treebank)
    for (const [index, analysis] of analyses.entries()) if (standIn || !gold[index]) apply(whole, analysis)
    for (let fold = 0; fold < FOLDS && !standIn; fold++) {
      onStage(`${name} (fold ${fold + 1} of ${FOLDS})`)
      const part = fit(treebank.filter((_, position) => position % FOLDS !== fold))
      for (let position = fold; position < annotated.length; position += FOLDS)
        apply(part, analyses[annotated[position]])
    }
    return whole
  }

  return {
    tags: jackknife(
      'tag corrector',
      bundled?.tags,
      (documents) => fitTagCorrector(documents, bits - 1, random),
      correctTags,
    ),
    syntax: jackknife(
      'syntax parser',
      bundled?.syntax,
      (documents) => fitSyntaxParser(documents, bits, random),
      parseSyntax,
    ),
  }
}
