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

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOSPC: 'no space left on the disk',
  Z_BUF_ERROR: 'the gzip data is cut short',
  Z_DATA_ERROR: 'the gzip data is damaged',
}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message
}

/** Puts the file's name on an error from the system or a library. */
export function toFileError(file: string, error: unknown): FileError {
  return error instanceof FileError ? error : new FileError(file, causeOf(error))
}
