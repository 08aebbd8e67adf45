import { createHash } from 'node:crypto'
import { isMainThread } from 'node:worker_threads'
import { isRecord } from '@sumo/internal/checks'
import { errorAt, messageOf, naming } from '@sumo/internal/errors'
import { readBytes } from '@sumo/internal/read-bytes'
import type { Encoder } from '../features/encoder'
import { parseJson } from '../model/model'
import { findEncoderFiles, type DownloadOptions } from './encoder-files'
import { createSplitter } from './pieces'
import { withStateCache } from './state-cache'
import { wordStates } from './word-states'

/** Options of {@link loadEncoder}. */
export interface EncoderOptions extends DownloadOptions {
  /** A folder that keeps every passage's states, about a byte for each number, so that each is worked out once. */
  cacheDir?: string
  /** @deprecated Use `cacheDir`. */
  cache?: string
  /** Default: `OMP_NUM_THREADS`; or else one in a worker thread, and every core on the main one. */
  threads?: number
}

const MOST_PIECES = 256

async function loadPeers(): Promise<
  [typeof import('onnxruntime-node'), typeof import('@huggingface/tokenizers')]
> {
  try {
    return await Promise.all([import('onnxruntime-node'), import('@huggingface/tokenizers')])
  } catch (error) {
    const [reason] = messageOf(error).split('\n')
    throw new Error(
      `a pretrained encoder needs two more packages: npm install --ignore-scripts onnxruntime-node @huggingface/tokenizers (${reason})`,
      { cause: error },
    )
  }
}

async function readObject(path: string): Promise<Record<string, unknown>> {
  const bytes = await readBytes(path)
  return naming(path, () => {
    const value = parseJson(bytes)
    if (!isRecord(value)) throw new Error('expected a JSON object')
    return value
  })
}

/**
 * Loads a Transformer encoder in ONNX form, from a folder or by its name on the Hugging Face Hub (`HF_ENDPOINT` and
 * `HF_TOKEN` are honoured). A name is downloaded once, and then works offline.
 */
export async function loadEncoder(nameOrFolder: string, options: EncoderOptions = {}): Promise<Encoder> {
  const cache = options.cacheDir ?? options.cache
  const { threads = Number(process.env.OMP_NUM_THREADS) || (isMainThread ? 0 : 1) } = options
  const [{ InferenceSession, Tensor }, { Tokenizer }] = await loadPeers()
  const files = await findEncoderFiles(nameOrFolder, options)
  const config = await readObject(files.config)
  const width = config.hidden_size ?? config.dim ?? config.d_model
  if (typeof width !== 'number') throw new Error(`${files.config}: has no hidden_size`)
  const settings = [await readObject(files.tokenizer), await readObject(files.tokenizerConfig)] as const
  const longest = Math.min(MOST_PIECES, Number(config.max_position_embeddings ?? Infinity) - 2)
  const split = naming(files.tokenizer, () => createSplitter(new Tokenizer(...settings), longest))

  const network = await readBytes(files.network)
  const fail = (error: unknown): never => {
    throw errorAt(files.network, error, messageOf(error).split('\n')[0])
  }
  const session = await InferenceSession.create(network, {
    intraOpNumThreads: threads,
    logSeverityLevel: 4,
    // Idle threads would otherwise spin while SUMO's own layers run.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  }).catch(fail)
  return withStateCache(
    {
      name: nameOrFolder,
      width,
      checksum: createHash('sha256')
        .update(network)
        .update(JSON.stringify(settings[0]))
        .digest('hex')
        .slice(0, 16),
      encode: (sentences) => wordStates({ session, Tensor, width }, sentences.map(split)).catch(fail),
    },
    cache,
  )
}
