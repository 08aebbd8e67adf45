import { realpath, stat } from 'node:fs/promises'
import { join, resolve, sep } from 'node:path'
import { explainFileError } from '@sumo/internal/errors'

/** Where the folders really are, past any symbolic links. */
export function realFolders(folders: string[]): Promise<string[]> {
  return Promise.all(
    folders.map(async (folder) => {
      const real = await realpath(folder).catch((error: unknown) => {
        throw explainFileError(folder, 'read', error)
      })
      if (!(await stat(real)).isDirectory()) throw new Error(`${folder}: is a file, not a folder`)
      return real
    }),
  )
}

/**
 * The real path of a plain file under one of `folders`, in each of which a relative path is tried. A file outside them
 * gets the same error as a missing one, so that a client cannot tell what is there.
 */
export async function findUnder(folders: string[], path: string): Promise<string> {
  for (const folder of folders) {
    const real = await realpath(resolve(folder, path)).catch(() => '')
    if (folders.some((each) => real.startsWith(join(each, sep))) && (await stat(real)).isFile()) return real
  }
  throw new Error(
    folders.length > 0
      ? `${path}: no such file under ${folders.join(', ')}`
      : `${path}: this server may read no files; start it as \`sumo mcp FOLDER\`, or send the text`,
  )
}
