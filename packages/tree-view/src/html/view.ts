import type { Summary } from '@sumo/selection'
import { countWords } from '@sumo/text'
import { checkSummary } from '../check-summary'
import { escapeHtml } from '../escape'
import { prominentUnits } from '../folding'
import type { Forest } from '../forest'
import { linesOf } from '../lines'
import { placesIn, sourceRange } from '../place'
import { toRepeated, type ViewData } from '../view-data'
import { count, formatScore } from '../wording'
import { renderDocument, scaleScores } from './document'
import { explainOmissions, methodName, renderKey } from './explanations'
import { renderForest, renderProfile } from './figure'
import { renderLine, renderPassedOver } from './lines'

/** What a view can be told about a summary. */
export interface ViewOptions {
  /** The method that made it, such as `sumo` or `lead`. The view names it, and says what its scores are. */
  method?: string
  /** For a summary of several documents, their names. By default "Document 1" and so on. */
  names?: string[]
}

interface Settings extends ViewOptions {
  /** Where a page has several views, this one's heading and the target of the link to it. */
  heading?: { text: string; id: string }
  /** The caller keeps the document's elements from an earlier view. */
  omitDocument?: boolean
}

/** Whether some unit carries on the sentence of the one before it, on the same line. */
function splitsSentences({ text, units }: Summary): boolean {
  return units.some(
    ({ start }, index) =>
      index > 0 && /^[\p{L}\d,] \p{Ll}$/u.test(text.slice(units[index - 1].end - 1, start + 1)),
  )
}

/** The indices of the trees worth showing: the final one, and each step that differs from it and from the step before. */
function distinctSteps(forests: Forest[]): number[] {
  const final = forests.length - 1
  const differ = (a: number, b: number): boolean =>
    forests[a].heads.some((head, unit) => head !== forests[b].heads[unit])
  return [...forests.keys()].filter(
    (step) => step === final || (differ(step, final) && (step === 0 || differ(step, step - 1))),
  )
}

function renderSteps(steps: number[]): string {
  if (steps.length < 2) return ''
  const buttons = steps.map((step, index) => {
    const final = index === steps.length - 1
    return `<button type="button" data-step="${index}" aria-pressed="${final}">${final ? 'Final' : `Step ${step + 1}`}</button>`
  })
  return `<div class="steps" role="group" aria-label="The tree after each refinement step">${buttons.join('')}</div>`
}

/** The markup of one summary. It reads without a script; `activate` makes it interactive. */
export function renderView(
  caller: string,
  summary: Summary,
  { method, names, heading, omitDocument }: Settings,
): string {
  const trees = checkSummary(caller, summary)
  const steps = distinctSteps(trees)
  const forests = steps.map((step) => trees[step])
  const { units, warnings = [] } = summary
  const lines = linesOf(summary)
  const scaled = scaleScores(units)
  const labelled = units.some(({ relation }) => relation)
  const hasTree = forests.some(({ roots }) => roots.length < units.length)
  const clauses = lines.some((line) => line.units.length > 1) || splitsSentences(summary)
  const noun = clauses ? 'clause' : 'sentence'
  const placeOf = placesIn(summary, names)
  const { reasons, passedOver } = explainOmissions(summary)
  const data: ViewData = {
    noun,
    trees: forests.map(({ heads }) => heads),
    scores: units.map(({ score }) => formatScore(score)),
    relations: labelled ? units.map(({ relation }) => relation ?? '') : undefined,
    prominent: hasTree ? prominentUnits(units) : undefined,
    places: toRepeated(
      units.map((unit) => [unit.speaker, ...placeOf(unit), sourceRange(unit)].filter(Boolean).join(' · ')),
    ),
    reasons: toRepeated(reasons),
    needs: Object.fromEntries(
      units.flatMap(({ needs }, unit) => (needs !== undefined && needs in units ? [[unit, needs]] : [])),
    ),
  }
  const selected = units.filter((unit) => unit.selected).length
  const words = `${countWords(summary.summary)} of ${count(countWords(summary.text), 'word')}`
  const figure = hasTree
    ? `<header><h2>Tree</h2><button type="button" class="fit" aria-pressed="false" hidden>Fit</button>${renderSteps(steps)}</header>
<div class="canvas" tabindex="0" role="application" aria-label="Tree. Up goes to the head, down to a dependent, left and right through the document, Escape clears.">${renderForest(units, forests, scaled, labelled, data.prominent)}</div>`
    : '<header><h2>Scores</h2><p class="note">This summary has no tree</p></header>'
  const key = renderKey({
    noun,
    method,
    hasTree,
    isFolded: data.prominent !== undefined,
    hasSteps: steps.length > 1,
  })
  const facts = [method && methodName(method), `${selected} of ${count(units.length, noun)}`, words].filter(
    Boolean,
  )
  const items = lines.map((line) =>
    renderLine(
      line,
      forests[forests.length - 1],
      noun,
      line.units.slice(0, 1).flatMap((unit) => placeOf(units[unit])),
    ),
  )

  return `<article class="view" data-view="${escapeHtml(JSON.stringify(data))}">
${heading ? `<h2 class="name" id="${heading.id}" dir="auto">${escapeHtml(heading.text)}</h2>` : ''}
<div class="warnings">${warnings.map((warning) => `<p class="warning" role="note">${escapeHtml(warning)}</p>`).join('')}</div>
<div class="columns"><section class="summary"><header><h2>Summary</h2><p class="note">${escapeHtml(facts.join(' · '))}</p><button type="button" class="copy" aria-live="polite" hidden>Copy</button></header>
<ol>${items.join('')}</ol>${renderPassedOver(passedOver, noun)}</section>
<aside class="panel${hasTree ? '' : ' treeless'}">${figure}
${renderProfile(units, scaled)}
<div class="detail" aria-live="polite">${key}</div></aside>
<section class="source"><header><h2>Document</h2><p class="note legend"><span>Score <i class="ramp"></i></span><span><i class="swatch"></i> In the summary</span></p></header>
<div class="document" tabindex="0" role="group" aria-label="Document. Left and right go through its ${noun}s.">${omitDocument ? '' : renderDocument(summary, scaled, names)}</div></section>
</div></article>`
}
