/** Whether a line or a block closes as a sentence does. */
export function endsSentence(text: string): boolean {
  return /[.!?…。！？।۔؟][\s"'”’»)\]」』）]*$/.test(text.slice(-8))
}

export function startsLowerCase(text: string): boolean {
  return text.charAt(0) !== text.charAt(0).toUpperCase()
}

/** Whether more than a few characters are ones that no writer types. Escape codes are allowed, for logs. */
export function isGarbled(text: string, share: number): boolean {
  const sample = text.slice(0, 16_384)
  // eslint-disable-next-line no-control-regex -- control characters are what is being counted
  const odd = sample.match(/[\0-\x07\x0e-\x19\x1c-\x1f\x7f\ue000-\uf8ff\ufffd]/g)?.length ?? 0
  return odd > 1 + share * sample.length
}
