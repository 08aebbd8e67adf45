import { decodeBase64 } from '@sumo/internal/base64'
import { WASM_BASE64 } from '../wasm.generated'

/** A row-major float32 matrix in the arena; `address` is in bytes. */
export interface Matrix {
  address: number
  rows: number
  columns: number
}

type Kernels = Record<
  'addRows' | 'attend' | 'layerNorm' | 'multiplyAdd' | 'relu' | 'tanh',
  (...args: number[]) => void
> & {
  memory: WebAssembly.Memory
}

const PAGE_BYTES = 65_536
let compiled: Promise<WebAssembly.Module> | undefined

/** Matrices in one WebAssembly memory, allocated like a stack, and the SIMD operations on them. */
export class Arena {
  readonly #kernels: Kernels
  #floats: Float32Array
  #top = 1024

  static async create(): Promise<Arena> {
    compiled ??= WebAssembly.compile(decodeBase64(WASM_BASE64))
    const instance = await WebAssembly.instantiate(await compiled)
    return new Arena(instance.exports as Kernels)
  }

  private constructor(kernels: Kernels) {
    this.#kernels = kernels
    this.#floats = new Float32Array(kernels.memory.buffer)
  }

  /** Runs `work`, then frees every matrix that it made. */
  scope<Result>(work: () => Result): Result {
    const top = this.#top
    try {
      return work()
    } finally {
      this.#top = top
    }
  }

  #allocate(rows: number, columns: number): Matrix {
    const address = this.#top
    this.#top += Math.ceil((rows * columns) / 4) * 16
    if (this.#top > this.#floats.byteLength) {
      this.#kernels.memory.grow(Math.ceil((this.#top - this.#floats.byteLength) / PAGE_BYTES) + 16)
      this.#floats = new Float32Array(this.#kernels.memory.buffer)
    }
    return { address, rows, columns }
  }

  /** A matrix's values. The view lasts only until the next matrix is made. */
  view({ address, rows, columns }: Matrix): Float32Array {
    return this.#floats.subarray(address / 4, address / 4 + rows * columns)
  }

  zeros(rows: number, columns: number): Matrix {
    const matrix = this.#allocate(rows, columns)
    this.view(matrix).fill(0)
    return matrix
  }

  store(values: ArrayLike<number>, rows: number, columns: number): Matrix {
    const matrix = this.#allocate(rows, columns)
    this.view(matrix).set(values)
    return matrix
  }

  rowsOf({ address, columns }: Matrix, start: number, end: number): Matrix {
    return { address: address + 4 * start * columns, rows: end - start, columns }
  }

  transpose(matrix: Matrix): Matrix {
    const { rows, columns } = matrix
    const result = this.#allocate(columns, rows)
    const [source, target] = [this.view(matrix), this.view(result)]
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        target[column * rows + row] = source[row * columns + column]
    }
    return result
  }

  /** Adds `a · b` to `sum`. */
  multiply(a: Matrix, b: Matrix, sum = this.zeros(a.rows, b.columns)): Matrix {
    const stride = 4 * b.columns
    this.#kernels.multiplyAdd(
      a.address,
      4 * a.columns,
      b.address,
      stride,
      sum.address,
      stride,
      a.rows,
      a.columns,
      b.columns,
    )
    return sum
  }

  /** Adds row `indices[row]` of `table` to each row of `sum`; without indices, row 0. */
  addRows(sum: Matrix, table: Matrix, indices?: ArrayLike<number>): Matrix {
    this.scope(() => {
      const { address } = this.zeros(sum.rows, 1)
      if (indices) new Int32Array(this.#floats.buffer, address, sum.rows).set(indices)
      this.#kernels.addRows(sum.address, table.address, address, sum.rows, sum.columns)
    })
    return sum
  }

  layerNorm(
    input: Matrix,
    gain: Matrix,
    bias: Matrix,
    output = this.#allocate(input.rows, input.columns),
  ): Matrix {
    this.#kernels.layerNorm(
      input.address,
      output.address,
      gain.address,
      bias.address,
      input.rows,
      input.columns,
    )
    return output
  }

  /** Applies the function in place. */
  activate(name: 'relu' | 'tanh', matrix: Matrix): Matrix {
    this.#kernels[name](matrix.address, matrix.rows * matrix.columns)
    return matrix
  }

  /** Multi-head attention within each run of rows from `starts[i]` to `starts[i + 1]`. */
  attend([queries, keys, values]: Matrix[], starts: readonly number[], heads: number): Matrix {
    const width = queries.columns
    const output = this.zeros(queries.rows, width)
    const top = this.#top
    for (let run = 0; run + 1 < starts.length; run++) {
      const length = starts[run + 1] - starts[run]
      const at = 4 * width * starts[run]
      const scratch = this.#allocate(width, length + 7).address
      const weights = this.#allocate(heads * length, length + 7).address
      this.#kernels.attend(
        queries.address + at,
        keys.address + at,
        values.address + at,
        output.address + at,
        scratch,
        weights,
        length,
        width,
        heads,
      )
      this.#top = top
    }
    return output
  }
}
