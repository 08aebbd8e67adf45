import { checkOptionNames } from '@sumo/internal/options'
import { createRandom } from '@sumo/internal/random'
import { segmentInput } from '../parse'
import { describeDiscourse } from '../parsers/arc-features'
import type { DependencyParser } from '../parsers/dependency-parser'
import type { RstParser } from '../parsers/rst-parser'
import type { Scheme } from '../trees/convert'
import { fitDependencyParser, type Annotated } from './dependency-parser'
import { fitRstParser } from './rst-parser'
import { checkOptions, collect, type Examples, type TrainingOptions } from './train'

async function annotate(caller: string, examples: Examples): Promise<Annotated[]> {
  const documents: Annotated[] = []
  for (const example of await collect(caller, examples)) {
    const { analysis, edus } = await segmentInput(caller, example)
    documents.push({ discourse: describeDiscourse(analysis, edus), tree: example.tree })
  }
  return documents
}

/**
 * Trains DIS-DEP alone, on the documents' own EDUs and syntax, as in the paper. The bundled syntax parser fills in
 * where they have none. The scheme is `hirao` by default.
 */
export async function trainDependencyParser(
  examples: Examples,
  options: Pick<TrainingOptions, 'loss' | 'epochs' | 'tableBits' | 'seed'> & { scheme?: Scheme } = {},
): Promise<DependencyParser> {
  const caller = 'trainDependencyParser'
  checkOptionNames(caller, options, ['scheme'])
  const { scheme = 'hirao' } = options
  const { loss, epochs, tableBits: bits, seed } = checkOptions(caller, { ...options, schemes: [scheme] })
  return fitDependencyParser(await annotate(caller, examples), {
    scheme,
    loss,
    epochs,
    bits,
    random: createRandom(seed),
  })
}

/** Trains the HILDA-style parser alone, on what {@link trainDependencyParser} uses. */
export async function trainRstParser(
  examples: Examples,
  options: Pick<TrainingOptions, 'tableBits' | 'seed'> = {},
): Promise<RstParser> {
  const { tableBits, seed } = checkOptions('trainRstParser', { ...options, schemes: ['li'] })
  return fitRstParser(await annotate('trainRstParser', examples), tableBits - 1, createRandom(seed))
}
