import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { EdgeVM } from '@edge-runtime/vm'
import { summarize } from '@sumo/sumo'
import { expect, test } from 'vitest'
import { bundle } from './bundle'
import { article } from './support'

test('it summarizes in the Edge Runtime, where no WebAssembly may be compiled', async () => {
  const lib = { entry: 'main.js', name: 'sumo', formats: ['iife'], fileName: () => 'main.js' }
  const folder = await bundle({ 'main.js': `export { summarize } from '@sumo/sumo'` }, { lib })
  const edge = new EdgeVM({ codeGeneration: { strings: false, wasm: false } })
  const emptyModule = 'new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]))'
  expect(() => edge.evaluate(emptyModule)).toThrow('Wasm code generation disallowed')

  edge.evaluate(readFileSync(join(folder, 'main.js'), 'utf8'))
  for (const options of [{}, { query: 'What will the boats cost?', words: 40 }]) {
    const found = await edge.evaluate(`sumo.summarize(...${JSON.stringify([article, options])})`)
    const expected = await summarize(article, options)
    expect(found.summary).toBe(expected.summary)
    expect([...found.units].map(({ score }) => score)).toEqual(
      expected.units.map(({ score }) => expect.closeTo(score, 4)),
    )
  }
})
