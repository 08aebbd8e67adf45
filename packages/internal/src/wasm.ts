import { decodeBase64 } from './base64'

const PAGE_BYTES = 65536

const compiled = new Map<string, WebAssembly.Module>()

/** A new instance of an embedded module. Throws where the engine or the page's policy refuses it. */
export function instantiate<Exports>(
  base64: string,
  imports: WebAssembly.Imports = { env: { memory: new WebAssembly.Memory({ initial: 1 }) } },
): Exports {
  const module = compiled.get(base64) ?? new WebAssembly.Module(decodeBase64(base64))
  compiled.set(base64, module)
  return new WebAssembly.Instance(module, imports).exports as Exports
}

/** Whether the engine has every instruction of an embedded module. */
export function isValid(base64: string): boolean {
  return WebAssembly.validate(decodeBase64(base64))
}

/** Grows a memory to at least this size, which detaches the views of it. */
export function reserve(memory: WebAssembly.Memory, bytes: number): void {
  const missing = bytes - memory.buffer.byteLength
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES))
}
