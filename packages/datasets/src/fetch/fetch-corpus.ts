import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { hubEndpoint } from '@sumo/internal/downloads'
import { naming } from '@sumo/internal/errors'
import { checkOptionNames } from '@sumo/internal/options'
import { writeAtomically } from '@sumo/internal/write-atomically'
import { canonicalSplit } from '../formats/splits'
import { countParquetRows } from '../formats/parquet'
import { toFileError } from '@sumo/internal/file-error'
import { cacheFolder, CATALOGUE, shardNames } from './catalogue'
import type { FetchedCorpus, FetchOptions } from './types'

/** Downloads a corpus (`cnn-dailymail`) into the cache, but for files already there. `readCorpus` then takes its name. */
export async function fetchCorpus(name: string, options: FetchOptions = {}): Promise<FetchedCorpus> {
  checkOptionNames('fetchCorpus', options, [
    'endpoint',
    'cacheDir',
    'split',
    'retries',
    'retryDelay',
    'timeout',
    'onProgress',
    'onRetry',
    'signal',
  ])
  const corpus = CATALOGUE.get(name)
  if (!corpus)
    throw new Error(`fetchCorpus: unknown corpus "${name}"; choose ${[...CATALOGUE.keys()].join(', ')}`)
  const splits = Object.keys(corpus.shardCounts)
  const wanted = options.split === undefined ? splits : [canonicalSplit(options.split)]
  if (!splits.includes(wanted[0])) {
    throw new Error(`fetchCorpus: ${name} has no split "${options.split}"; choose ${splits.join(', ')}`)
  }
  const endpoint = naming('fetchCorpus', () => hubEndpoint(options.endpoint))

  const folder = cacheFolder(name, options.cacheDir)
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw toFileError(folder, error)
  })
  const files: FetchedCorpus['files'] = []
  for (const split of wanted) {
    for (const shard of shardNames(split, corpus.shardCounts[split])) {
      const url = `${endpoint}/${corpus.location}/${shard}`
      const path = join(folder, shard)
      files.push({ path, split, ...(await fetchShard(url, path, corpus.columns, options)) })
    }
  }
  return { folder, files }
}

async function fetchShard(
  url: string,
  path: string,
  columns: string[],
  options: FetchOptions,
): Promise<{ rows: number; wasCached: boolean }> {
  // A cached file that no longer passes the check is fetched again.
  const cachedRows = existsSync(path) ? await countParquetRows(path, path, columns).catch(() => 0) : 0
  if (cachedRows > 0) return { rows: cachedRows, wasCached: true }

  const { download } = await import('@sumo/internal/download')
  let rows = 0
  await writeAtomically({
    [path]: async (temporary) => {
      await download(url, temporary, options)
      rows = await countParquetRows(temporary, url, columns)
    },
  })
  return { rows, wasCached: false }
}
