#!/usr/bin/env node
import { CommanderError } from 'commander'
import { createProgram } from './program'
import { reportError } from './terminal/messages'

// A reader such as `head` may leave once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0)
  reportError(new Error(`standard output: ${error.message}`))
  process.exit(1)
})
// With nobody left to read the messages, the results are still wanted.
process.stderr.on('error', () => undefined)

try {
  await createProgram().parseAsync()
} catch (error) {
  // Commander has already printed its help, or what was wrong with the command line.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2
  else {
    reportError(error)
    process.exitCode = 1
  }
  // An open pipe on standard input would keep a failed run alive.
  process.stdin.destroy()
}
