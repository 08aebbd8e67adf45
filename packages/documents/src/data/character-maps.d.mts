/** Adobe's character maps for Chinese, Japanese and Korean fonts as PDF.js packs them, in base 64, by file name. */
declare const maps: Record<string, string | undefined>
export default maps
