import { describe, expect, test } from 'vitest'
import { checkOptionNames } from '../src/options'

const NAMES = ['singleRoot', 'projective', 'sentences', 'seed', 'stem', 'loss', 'query', 'flavor', 'model']
const check = (options: unknown) => () => checkOptionNames('f', options, NAMES, { epochs: 'recipe.epochs' })

describe('checkOptionNames', () => {
  test.each([
    ['singleroot', 'singleRoot'],
    ['single_root', 'singleRoot'],
    ['singelRoots', 'singleRoot'],
    ['projectve', 'projective'],
    ['sentence', 'sentences'],
    ['seeds', 'seed'],
    ['sed', 'seed'],
    ['stme', 'stem'],
    ['losses', 'loss'],
    ['queries', 'query'],
    ['flavour', 'flavor'],
    ['epochs', 'recipe.epochs'],
    ['epoch', 'recipe.epochs'],
  ])('refuses %s, and suggests %s', (key, meant) => {
    expect(check({ [key]: 1 })).toThrow(`f: unknown option "${key}"; did you mean ${meant}?`)
  })

  test('refuses options wrapped in another object', () => {
    expect(check({ options: { seed: 1 } })).toThrow('did you mean seed, outside "options"?')
  })

  test.each(['verbose', 'speed', 'step', 'item', 'logs', 'id', 'project', 'roots', 'constructor', ''])(
    'ignores %j',
    (key) => expect(check({ [key]: 1 })).not.toThrow(),
  )

  test('ignores a near miss that is undefined, or stands beside the real key', () => {
    expect(check({ seeds: undefined })).not.toThrow()
    expect(check({ seeds: [1, 2], seed: 1 })).not.toThrow()
  })
})
