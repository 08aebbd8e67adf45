import type { Summary } from '@sumo/selection'
import { escapeHtml } from '../escape'
import { PAGE_SCRIPT, PAGE_SCRIPT_HASH, PAGE_STYLES, VIEW_STYLES } from '../assets.generated'
import { renderView } from './view'

/** Options of {@link renderHtml}. */
export interface HtmlOptions {
  /** The page's title. By default "Summary". */
  title?: string
  /** A heading for each of several summaries, such as its file's name. By default "Document 1" and so on. */
  names?: string[]
}

/** One self-contained, interactive page for a summary or several. It loads nothing, and runs no script but its own. */
export function renderHtml(summaries: Summary | Summary[], { title, names }: HtmlOptions = {}): string {
  const list = Array.isArray(summaries) ? summaries : [summaries]
  const views = list.map((summary, index) =>
    renderView(
      'renderHtml',
      summary,
      list.length > 1 ? (names?.[index] ?? `Document ${index + 1}`) : undefined,
    ),
  )
  const heading = escapeHtml(title ?? (list.length > 1 ? 'Summaries' : 'Summary'))
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '${PAGE_SCRIPT_HASH}'">
<title>${heading}</title>
<style>${PAGE_STYLES}${VIEW_STYLES}</style>
</head>
<body>
<main>
<h1 dir="auto"${title === undefined ? ' hidden' : ''}>${heading}</h1>
${views.join('\n')}
</main>
<script>${PAGE_SCRIPT}</script>
</body>
</html>
`
}
