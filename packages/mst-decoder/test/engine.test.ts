import { createRandom, randomNormal } from '@sumo/internal/random'
import { buildGraph } from '@sumo/internal/testing/trees'
import { afterEach, expect, it, vi } from 'vitest'

afterEach(() => vi.unstubAllGlobals())

it('gives the same trees where WebAssembly is refused, close calls included', async () => {
  const random = createRandom(5)
  const normal = () => randomNormal(random)
  const kinds = [
    normal,
    () => Math.round(3 * normal()) / 10,
    () => 1e15 + normal(),
    () => (random() < 0.8 ? -1e30 : normal()),
    (head: number, node: number) => normal() - Math.abs(head - node),
  ]
  const graphs = Array.from({ length: 200 }, (_, index) => buildGraph(6 + (index % 41), kinds[index % 5]))
  const decodeAll = async () => {
    vi.resetModules()
    const { decode } = await import('@sumo/mst-decoder')
    return graphs.flatMap((graph) => [decode(graph), decode(graph, { singleRoot: true })])
  }
  const { Instance } = WebAssembly
  const instances = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (module, imports) {
    return new Instance(module, imports)
  })
  const quick = await decodeAll()
  expect(instances.mock.results).toMatchObject([{ type: 'return' }])
  vi.stubGlobal('WebAssembly', undefined)
  expect(await decodeAll()).toEqual(quick)
})
