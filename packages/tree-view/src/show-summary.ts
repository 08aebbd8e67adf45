import { checkOptionNames } from '@sumo/internal/options'
import type { Summary } from '@sumo/selection'
import { VIEW_STYLES } from './assets.generated'
import { activate } from './client/activate'
import { find } from './client/dom'
import { looksOf, scaleScores } from './html/document'
import { renderView, type ViewOptions } from './html/view'

/** What each element last showed. Summaries are plain data that a caller may change, so this keeps its own record. */
const shown = new WeakMap<HTMLElement, { text: string; layout: string; stop: () => void }>()

/** Everything but the text that the document's markup depends on, apart from its units' looks. */
function layoutOf({ units, blocks }: Summary, names?: string[]): string {
  const places = units.map(({ start, end, page, time, document }) => [
    start,
    end,
    page,
    time?.start,
    document,
  ])
  return JSON.stringify([places, blocks, names])
}

/**
 * Shows a summary inside an element of your own page, with the view that `renderHtml` gives. The view lives in the
 * element's shadow root, so styles leak neither in nor out. Calling it again replaces the view; for another summary
 * of the same document it keeps the document's elements, so that a slider can call it at each move.
 */
export function showSummary(element: HTMLElement, summary: Summary, options: ViewOptions = {}): void {
  checkOptionNames('showSummary', options, ['method', 'names'])
  const last = shown.get(element)
  const isSameText = last !== undefined && last.text === summary?.text && Array.isArray(summary.units)
  const keepsDocument = isSameText && last.layout === layoutOf(summary, options.names)
  const markup = renderView('showSummary', summary, { ...options, omitDocument: keepsDocument })
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' })
  last?.stop()
  if (keepsDocument) replaceAllButDocument(find(root, '.view'), markup, summary)
  else root.innerHTML = `<style>${VIEW_STYLES}</style>${markup}`
  const stop = activate(find(root, '.view'))
  shown.set(element, {
    text: summary.text,
    layout: keepsDocument ? last.layout : layoutOf(summary, options.names),
    stop,
  })
}

function replaceAllButDocument(view: HTMLElement, markup: string, summary: Summary): void {
  const fresh = Object.assign(document.createElement('template'), { innerHTML: markup }).content
  for (const part of ['.warnings', '.summary', '.panel', '.source header'])
    find(view, part).replaceWith(find(fresh, part))
  view.dataset.view = find(fresh, '.view').dataset.view
  const looks = looksOf(summary, scaleScores(summary.units))
  view.querySelectorAll('.unit').forEach((span, unit) => {
    if (span.className !== `unit ${looks[unit]}`) span.className = `unit ${looks[unit]}`
  })
}
