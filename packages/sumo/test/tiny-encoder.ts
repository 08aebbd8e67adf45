import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

// Just enough of Protocol Buffers to write an ONNX file: a field is a number, a string or a nested message.
const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)])
const field = (number, ...values) => {
  if (typeof values[0] === 'number') return [...varint(number << 3), ...varint(values[0])]
  const bytes = values.flatMap((value) => [...(typeof value === 'string' ? Buffer.from(value) : value)])
  return [...varint((number << 3) | 2), ...varint(bytes.length), ...bytes]
}
const [FLOAT, INT64] = [1, 7]
const port = (number, name, type) => field(number, field(1, name), field(2, field(1, field(1, type))))

export const PIECES = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', 'the', 'cru', '##cially', ',', '.', 'river', '##s']

/** The state of a piece. */
export const stateOf = (piece, tilt = 1) => [PIECES.indexOf(piece) * tilt, piece === 'cru' ? 8 : 0, 1, -2]

/** An encoder that only looks each piece up in a table, as the files of a Hugging Face model. */
export function tinyEncoderFiles(tilt = 1) {
  const table = new Uint8Array(Float32Array.from(PIECES.flatMap((piece) => stateOf(piece, tilt))).buffer)
  const graph = [
    field(1, field(1, 'table'), field(1, 'input_ids'), field(2, 'last_hidden_state'), field(4, 'Gather')),
    field(2, 'tiny'),
    field(5, field(1, PIECES.length), field(1, 4), field(2, FLOAT), field(8, 'table'), field(9, table)),
    port(11, 'input_ids', INT64),
    port(12, 'last_hidden_state', FLOAT),
  ]
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: 'BertNormalizer', lowercase: true, clean_text: true },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 2], sep: ['[SEP]', 3] },
    decoder: { type: 'WordPiece', prefix: '##' },
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(PIECES.map((piece, id) => [piece, id])),
    },
  }
  return {
    'config.json': JSON.stringify({ hidden_size: 4, max_position_embeddings: 22 }),
    'tokenizer.json': JSON.stringify(tokenizer),
    'tokenizer_config.json': '{}',
    'onnx/model.onnx': Uint8Array.from([...field(1, 7), ...field(7, ...graph), ...field(8, field(2, 13))]),
  }
}

export function writeTinyEncoder(folder, changes = {}) {
  mkdirSync(join(folder, 'onnx'), { recursive: true })
  for (const [name, content] of Object.entries({ ...tinyEncoderFiles(), ...changes }))
    if (content !== undefined) writeFileSync(join(folder, name), content)
  return folder
}
