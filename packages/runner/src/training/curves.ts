import type { TrainingEvent } from '@sumo/sumo/train'

type Point = [step: number, value: number]

const [WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN] = [480, 240, 64, 24, 12]
const MOST_POINTS = 200
const MOST_MARKED = 40
const STYLE = `:root{color-scheme:light dark;font:15px system-ui,sans-serif}
body{max-width:66rem;margin:2rem auto;padding:0 1rem}
main{display:grid;gap:2rem;grid-template-columns:repeat(auto-fit,minmax(min(22rem,100%),1fr))}
figure{margin:0}figcaption{font-weight:600}text{fill:currentColor;font-size:12px}line{stroke:#8884}
polyline{fill:none;stroke:currentColor;stroke-width:2}circle{fill:currentColor}
.series0{color:#3b7dd8}.series1{color:#d9732b}`

/** Means over equal stretches, which both smooths a curve and bounds the page's size. */
function thin(points: Point[]): Point[] {
  const size = Math.ceil(points.length / MOST_POINTS)
  return Array.from({ length: Math.ceil(points.length / size) }, (_, index) => {
    const stretch = points.slice(index * size, (index + 1) * size)
    return [
      stretch[stretch.length - 1][0],
      stretch.reduce((sum, [, value]) => sum + value, 0) / stretch.length,
    ]
  })
}

function chart(title: string, series: Record<string, Point[]>, lastStep: number): string {
  const lines = Object.entries(series)
    .filter(([, points]) => points.length > 0)
    .map(([name, points]) => ({ name, points: thin(points) }))
  if (lines.length === 0) return ''
  const values = lines.flatMap(({ points }) => points.map(([, value]) => value))
  const low = Math.min(...values)
  const span = Math.max(...values) - low || Math.abs(low) || 1
  const x = (step: number): string => (LEFT + (step / lastStep) * (WIDTH - LEFT - MARGIN)).toFixed(1)
  const y = (value: number): string =>
    (HEIGHT - BOTTOM - ((value - low) / span) * (HEIGHT - BOTTOM - MARGIN)).toFixed(1)
  const grid = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const level = y(low + share * span)
    const label = Number((low + share * span).toPrecision(4))
    return `<line x1="${LEFT}" x2="${x(lastStep)}" y1="${level}" y2="${level}"/><text x="${LEFT - 6}" y="${level}" dy="4" text-anchor="end">${label}</text>`
  })
  const curves = lines.map(({ points }, index) => {
    const marks =
      points.length > MOST_MARKED
        ? []
        : points.map(([step, value]) => `<circle cx="${x(step)}" cy="${y(value)}" r="3"/>`)
    return `<g class="series${index}"><polyline points="${points.map(([step, value]) => `${x(step)},${y(value)}`).join(' ')}"/>${marks.join('')}</g>`
  })
  const legend = lines.map(({ name }, index) => `<span class="series${index}">${name}</span>`).join(', ')
  const axis = `<text x="${x(lastStep)}" y="${HEIGHT - 4}" text-anchor="end">step ${lastStep}</text>`
  return `<figure><figcaption>${title}: ${legend}</figcaption><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title} by step">${[...grid, ...curves, axis].join('')}</svg></figure>`
}

/** A run's curves as one self-contained page. */
export function renderCurves(events: TrainingEvent[]): string {
  const steps = events.filter((event) => event.type === 'step')
  const checks = events.filter((event) => event.type === 'validation')
  const lastStep = Number(steps.at(-1)?.step ?? 1)
  const fromSteps = (key: 'loss' | 'learningRate' | 'gradientNorm'): Point[] =>
    steps.map((event) => [event.step, event[key]])
  const scores = Object.entries({ rouge1: 'ROUGE-1', rouge2: 'ROUGE-2', rougeLsum: 'ROUGE-L' }).map(
    ([key, title]) =>
      chart(
        title,
        { validation: checks.map((event) => [event.step, 100 * event[key as 'rouge1']]) },
        lastStep,
      ),
  )
  const charts = [
    chart(
      'Loss',
      { training: fromSteps('loss'), validation: checks.map(({ step, loss }) => [step, loss]) },
      lastStep,
    ),
    ...scores,
    chart('Learning rate', { training: fromSteps('learningRate') }, lastStep),
    chart('Gradient norm', { training: fromSteps('gradientNorm') }, lastStep),
  ]
  return `<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>Training curves</title><style>${STYLE}</style><h1>Training curves</h1><main>${charts.join('\n')}</main></html>\n`
}
