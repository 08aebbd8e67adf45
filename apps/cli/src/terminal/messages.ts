import { clearLine, cursorTo } from 'node:readline'
import { messageOf } from '@sumo/internal/errors'
import { escapeTerminal } from '@sumo/tree-view'

/** Messages quote file names and users' text, which must not break the line or steer the terminal. */
export function oneLine(message: string): string {
  return escapeTerminal(message.trim().replace(/\s*[\r\n]\s*/g, ' '))
}

/** Follows `NO_COLOR`, `FORCE_COLOR` and `TERM=dumb`; otherwise only a terminal gets colour. */
export function hasColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env
  if (NO_COLOR) return false
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false'
  return stream.isTTY === true && process.env.TERM !== 'dumb'
}

function print(label: string, color: number, message: string): void {
  const { stderr } = process
  // A progress bar may be standing on this line; it draws itself again below.
  if (stderr.isTTY) {
    cursorTo(stderr, 0)
    clearLine(stderr, 0)
  }
  stderr.write(`${label && hasColor(stderr) ? `\x1b[${color}m${label}\x1b[39m` : label}${oneLine(message)}\n`)
}

/** A line about the run, on standard error. */
export function note(message: string): void {
  print('', 0, message)
}

export function warn(message: string): void {
  print('warning: ', 33, message)
}

/** One line and no stack, unless `SUMO_DEBUG` is set. */
export function reportError(error: unknown): void {
  print('error: ', 31, messageOf(error))
  if (process.env.SUMO_DEBUG) console.error(error)
}
