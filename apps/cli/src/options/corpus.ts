import type { Command } from 'commander'
import { warn } from '../terminal/messages'

export interface CorpusFlags {
  textField?: string
  summaryField?: string
  idField?: string
  skipBad?: boolean
}

/** The flags of every command that reads a corpus. */
export function addCorpusFlags(command: Command): Command {
  return command
    .optionsGroup('Corpus:')
    .option('--text-field <name>', 'the column that holds the document, if it has an unusual name')
    .option('--summary-field <name>', 'the column that holds the reference summary')
    .option('--id-field <name>', 'the column that holds the id')
    .option('--skip-bad', 'report a broken record and go on, instead of stopping')
    .optionsGroup('Options:')
}

/** The options of `readCorpus` that the flags ask for. */
export function corpusOptions({ textField, summaryField, idField, skipBad }: CorpusFlags): object {
  return { textField, summaryField, idField, skipBad, onSkip: (error: Error) => warn(error.message) }
}
