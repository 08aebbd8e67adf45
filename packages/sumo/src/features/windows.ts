import { wholeWindow, type AnalyzedDocument, type Window } from './feature'

/** A window, and the sentences in it that it decides. The others are context, which a neighbour decides. */
export interface CoredWindow {
  window: Window
  core: { start: number; end: number }
}

/** The shares of a window that are context. Heads mostly come before their dependents. */
const CONTEXT = { before: 0.15, after: 0.05 }

/** Windows of at most `size` sentences, whose cores cover the document. Their edges stay put as it grows at the end. */
export function windowsOf(document: AnalyzedDocument, size: number): CoredWindow[] {
  const count = document.sentences.length
  if (count <= size) return [{ window: wholeWindow(document), core: { start: 0, end: count } }]
  const [before, after] = [Math.ceil(CONTEXT.before * size), Math.ceil(CONTEXT.after * size)]
  const windows: CoredWindow[] = []
  for (let decided = 0; decided < count;) {
    const start = Math.max(0, decided - before)
    const end = Math.min(count, start + size)
    const core = { start: decided, end: end === count ? end : end - after }
    windows.push({ window: { document, start, end }, core })
    decided = core.end
  }
  return windows
}
