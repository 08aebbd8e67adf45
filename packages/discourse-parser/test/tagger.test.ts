import { afterEach, expect, it, vi } from 'vitest'
import { ARTICLE } from './support'

const TEXT = `${ARTICLE}\nZorblat's blorfing café didn't reopen 😀, and the constructor won't say "toString" or __proto__.`

afterEach(() => vi.restoreAllMocks())

async function parseAfresh() {
  vi.resetModules()
  const { parseDiscourse } = await import('@sumo/discourse-parser')
  return parseDiscourse(TEXT)
}

it("parses alike with the lexicon read directly and with wink-nlp's own loader", async () => {
  const direct = await parseAfresh()
  vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined)
  expect(await parseAfresh()).toEqual(direct)
})
