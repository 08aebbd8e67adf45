const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOSPC: 'no space left on the disk',
  Z_BUF_ERROR: 'the gzip data is cut short',
  Z_DATA_ERROR: 'the gzip data is damaged',
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Why something failed: in plain words for the system's and zlib's errors, or else the error's own message. */
export function causeOf(error: unknown): string {
  const { code = '', syscall } = (error ?? {}) as NodeJS.ErrnoException
  if (code === 'EEXIST' && syscall === 'mkdir') return CAUSES.ENOTDIR
  const message = messageOf(error)
  // Node words a failed call as `EROFS: read-only file system, open 'path'`, where the path may be a temporary one.
  return CAUSES[code] ?? (syscall && /^[A-Z]+: ([^,]+),/.exec(message)?.[1]) ?? message
}

/** Restates a failed system call with the user's own path. Any other error is returned as it is. */
export function explainFileError(path: string, action: 'read' | 'write', error: unknown): unknown {
  if ((error as NodeJS.ErrnoException | undefined)?.syscall === undefined) return error
  return new Error(`${path}: ${action === 'write' ? 'cannot write: ' : ''}${causeOf(error)}`, {
    cause: error,
  })
}
