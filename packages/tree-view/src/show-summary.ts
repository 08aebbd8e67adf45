import type { Summary } from '@sumo/selection'
import { VIEW_STYLES } from './assets.generated'
import { activate } from './client/activate'
import { find } from './client/dom'
import { renderView } from './html/view'

/**
 * Shows a summary inside an element of your own page, with the view that `renderHtml` gives. The view lives in the
 * element's shadow root, so styles leak neither in nor out. Calling it again replaces the view.
 */
export function showSummary(element: HTMLElement, summary: Summary): void {
  const markup = renderView('showSummary', summary)
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' })
  root.innerHTML = `<style>${VIEW_STYLES}</style>${markup}`
  activate(find(root, '.view'))
}
