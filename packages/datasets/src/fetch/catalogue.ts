import { join } from 'node:path'
import { cacheRoot } from '@sumo/internal/downloads'

interface HubCorpus {
  /** The folder of its files, below the endpoint. */
  location: string
  columns: string[]
  shardCounts: Record<string, number>
}

export const CATALOGUE = new Map<string, HubCorpus>([
  [
    'cnn-dailymail',
    {
      location: 'datasets/abisee/cnn_dailymail/resolve/main/3.0.0',
      columns: ['id', 'article', 'highlights'],
      shardCounts: { test: 1, validation: 1, train: 3 },
    },
  ],
])

export function shardNames(split: string, count: number): string[] {
  const padded = (number: number): string => String(number).padStart(5, '0')
  return Array.from({ length: count }, (_, index) => `${split}-${padded(index)}-of-${padded(count)}.parquet`)
}

export function cacheFolder(name: string, cacheDir?: string): string {
  return join(cacheDir ?? cacheRoot(), name)
}
