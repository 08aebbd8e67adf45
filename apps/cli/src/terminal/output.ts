import { once } from 'node:events'
import { statSync } from 'node:fs'
import { type Command, Option } from 'commander'

export function outputOption(description = 'write to this file instead of standard output'): Option {
  return new Option('-o, --output <file>', description)
}

/** Stops with a usage error if writing `output` would destroy one of the command's inputs. */
export function refuseToOverwrite(command: Command, output: string | undefined, inputs: string[]): void {
  const identity = (path: string): string | undefined => {
    try {
      const file = statSync(path, { bigint: true })
      return file.isFile() ? `${file.dev}:${file.ino}` : undefined
    } catch {
      // Whoever reads or writes the path says what is wrong with it.
      return undefined
    }
  }
  const target = output === undefined ? undefined : identity(output)
  if (target !== undefined && inputs.some((input) => identity(input) === target)) {
    command.error(`error: ${output} is also an input; write to another file`)
  }
}

/** Sends results to standard output, or to a file that appears only once it is whole. */
export async function writeOutput(content: string | AsyncIterable<string>, path?: string): Promise<void> {
  if (path !== undefined && path !== '-') {
    const { writeFileAtomically } = await import('@sumo/runner')
    return writeFileAtomically(path, content)
  }
  for await (const piece of typeof content === 'string' ? [content] : content) {
    if (!process.stdout.write(piece)) await once(process.stdout, 'drain')
  }
}

/** Whether results are about to scroll by on the terminal, where a progress bar would get mixed up with them. */
export function printsToTerminal(path?: string): boolean {
  return (path === undefined || path === '-') && process.stdout.isTTY === true
}
