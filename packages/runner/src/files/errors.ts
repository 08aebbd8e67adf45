import { getSystemErrorMap } from 'node:util'

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Restates a failed system call with the user's own path. Any other error is returned as it is. */
export function explainFileError(path: string, action: 'read' | 'write', error: unknown): unknown {
  const { code, errno, syscall } = error as NodeJS.ErrnoException
  if (errno === undefined || syscall === undefined) return error
  const isBlocked = code === 'ENOTDIR' || (code === 'EEXIST' && syscall === 'mkdir')
  const cause = isBlocked
    ? 'part of the path is a file, not a folder'
    : (getSystemErrorMap().get(errno)?.[1] ?? messageOf(error))
  return new Error(`${path}: cannot ${action}: ${cause}`, { cause: error })
}
