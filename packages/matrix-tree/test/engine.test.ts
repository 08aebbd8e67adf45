import { afterEach, expect, test, vi } from 'vitest'
import { expectClose, flatten, normalGraph, normalLike } from './support'

function importAfresh() {
  vi.resetModules()
  return import('@sumo/matrix-tree')
}

afterEach(() => vi.unstubAllGlobals())

test('WebAssembly is the default, and agrees with plain JavaScript at every remainder of a tile', async () => {
  const { getEngine, setEngine, marginals, marginalsVjp } = await importAfresh()
  expect(getEngine()).toBe('wasm')
  for (const size of [68, 69, 70, 71, 140, 161, 192]) {
    const scores = normalGraph(size, 8)
    const options = { singleRoot: size % 2 === 0 }
    const [simd, plain] = (['wasm', 'js'] as const).map((engine) => {
      setEngine(engine)
      return [marginals(scores, options), marginalsVjp(scores, normalLike(scores, 2), options)].flatMap(
        flatten,
      )
    })
    expectClose(simd, plain, 1e-12)
  }
})

const refuse = function () {
  throw new Error('refused by policy')
}

test.each([undefined, { Module: refuse }])(
  'plain JavaScript takes over where WebAssembly is %o',
  async (stub) => {
    const { getEngine, setEngine, marginals } = await importAfresh()
    vi.stubGlobal('WebAssembly', stub)
    expectClose(marginals({ arcs: [0, 0, 0, 0], roots: [0, 0] }).roots, [2 / 3, 2 / 3])
    expect(getEngine()).toBe('js')
    expect(() => setEngine('wasm')).toThrow(/^setEngine: WebAssembly SIMD cannot run here/)
  },
)
