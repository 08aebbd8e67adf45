export { escapeTerminal } from './escape'
export { renderHtml, type HtmlOptions } from './html/render-html'
export { showSummary } from './show-summary'
export { renderTree, type TreeOptions } from './terminal/render-tree'
