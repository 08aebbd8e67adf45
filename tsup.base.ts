import { defineConfig, type Options } from 'tsup'

/** ESM, CommonJS and types. Declared dependencies stay imports; `@sumo/internal` is not one, so it is inlined. */
export function library(options: Options): ReturnType<typeof defineConfig> {
  return defineConfig({ format: ['esm', 'cjs'], target: 'es2022', dts: true, clean: true, ...options })
}
