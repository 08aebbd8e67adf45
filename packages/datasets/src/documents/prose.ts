/** Whether a line or a block closes as a sentence does. */
export function endsSentence(text: string): boolean {
  return /[.!?…。！？।۔؟][\s"'”’»)\]」』）]*$/.test(text.slice(-8))
}

export function startsLowerCase(text: string): boolean {
  return text.charAt(0) !== text.charAt(0).toUpperCase()
}
