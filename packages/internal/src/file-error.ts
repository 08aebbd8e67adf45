import { causeOf } from './errors'

/** An error in a user's file, whose message already names the file. */
export class FileError extends Error {
  constructor(file: string, cause: string, place?: string) {
    super(describeProblem(file, cause, place))
  }
}

/** `file, line 3: cause`, on one line and free of control characters, since causes quote the file. */
export function describeProblem(file: string, cause: string, place?: string): string {
  return `${file}${place ? `, ${place}` : ''}: ${cause}`.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
}

/** Puts the file's name on an error from the system or a library. */
export function toFileError(file: string, error: unknown): FileError {
  return error instanceof FileError ? error : new FileError(file, causeOf(error))
}
