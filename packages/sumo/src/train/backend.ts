import { checkChoice } from '@sumo/internal/checks'
import * as tf from '@tensorflow/tfjs-core'

/** `auto` is `native` if that loads, and otherwise `wasm`. */
export type BackendChoice = 'auto' | 'native' | 'wasm'

/** The backend that was started. */
export interface Backend {
  name: 'native' | 'wasm'
  /** Why `auto` did not get the native backend, and the cure. */
  nativeProblem?: string
}

// In a variable, so that neither bundlers nor the type checker look for an optional package.
const NATIVE_PACKAGE = '@tensorflow/tfjs-node-gpu'
const CURE = `run "pnpm setup:native" in a checkout, or install ${NATIVE_PACKAGE} with its install script allowed`

async function loadNative(): Promise<void> {
  if (tf.findBackendFactory('tensorflow')) return
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2'
  process.env.TF_ENABLE_ONEDNN_OPTS ??= '1'
  // The package calls two functions that Node 23 removed.
  const util = (await import('node:util')).default as unknown as Record<string, unknown>
  util.isNullOrUndefined ??= (value: unknown) => value === null || value === undefined
  util.isArray ??= Array.isArray
  await import(/* @vite-ignore */ /* webpackIgnore: true */ NATIVE_PACKAGE)
}

async function start(name: string): Promise<void> {
  // The WebAssembly backend adds listeners that would turn any of the host's handled errors into a crash.
  const host: NodeJS.EventEmitter | undefined = globalThis.process
  const before = ['uncaughtException', 'unhandledRejection'].map((event) => ({
    event,
    listeners: host?.listeners(event),
  }))
  const started = await tf.setBackend(name)
  for (const { event, listeners } of before) {
    for (const listener of host?.listeners(event) ?? []) {
      if (!listeners?.includes(listener)) host.removeListener(event, listener as () => void)
    }
  }
  if (!started) throw new Error(`tfjs could not start its ${name} backend`)
}

/** Makes a backend tfjs's current one, and says which it is. */
export async function selectBackend(choice: BackendChoice = 'auto'): Promise<Backend> {
  checkChoice('backend', choice, ['auto', 'native', 'wasm'])
  let nativeProblem: string | undefined
  if (choice !== 'wasm') {
    try {
      await loadNative()
      await start('tensorflow')
      return { name: 'native' }
    } catch (error) {
      const [line] = (error as Error).message.split('\n')
      const reason = line.includes('tfjs_binding.node) can not be found')
        ? 'its binding has not been built'
        : line
      nativeProblem = `the native backend does not load (${reason}): ${CURE}`
      if (choice === 'native') throw new Error(nativeProblem, { cause: error })
    }
  }
  await import('@tensorflow/tfjs-backend-wasm')
  await start('wasm')
  return { name: 'wasm', nativeProblem }
}
