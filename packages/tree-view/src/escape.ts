// eslint-disable-next-line no-control-regex -- control characters are what this looks for
const CONTROL = /\r\n|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e]/g
const CONTROL_PICTURES = 0x2400

/**
 * Makes text safe to print: control characters other than tabs and line ends, and the marks that reverse the order
 * of letters, become visible signs such as `␛`.
 */
export function escapeTerminal(text: string): string {
  return text.replace(CONTROL, (control) => {
    if (control === '\r\n') return '\n'
    const code = control.charCodeAt(0)
    return code < 0x20
      ? String.fromCharCode(CONTROL_PICTURES + code)
      : `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`
  })
}

/** A page is often printed to a terminal on its way to a file, so this escapes for both. */
export function escapeHtml(text: string): string {
  return escapeTerminal(text.replace(/\r\n?|[\v\f]/g, '\n')).replace(
    /[&<>"']/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  )
}
