/**
 * Node's `require`, from where this package is installed. It gives undefined in a browser, before Node 20.16, and in
 * a bundle that has left the file behind, so the caller needs an `import()` to fall back on.
 */
export function requireIfInstalled<Exports>(name: string): Exports | undefined {
  try {
    return globalThis.process?.getBuiltinModule?.('node:module').createRequire(import.meta.url)(name)
  } catch {
    return undefined
  }
}
