/** Decodes embedded binaries, in Node and in browsers alike. */
export function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  if (typeof Buffer === 'function') {
    // Many times faster than the loop, but it skips what is not base64, which `atob` refuses.
    const decoded = Buffer.from(base64, 'base64')
    if (decoded.toString('base64') === base64) return new Uint8Array(decoded)
  }
  const binary = atob(base64)
  const bytes = new Uint8Array(binary.length)
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index)
  return bytes
}
