import type { Summary } from '@sumo/selection'
import { countWords } from '@sumo/text'
import { checkSummary } from '../check-summary'
import { escapeHtml } from '../escape'
import { prominentUnits } from '../folding'
import type { Forest } from '../forest'
import type { ViewData } from '../view-data'
import { count, formatScore } from '../wording'
import { renderDocument, scaleScores } from './document'
import { renderForest, renderProfile } from './figure'

interface Line {
  text: string
  units: number[]
}

function countLetters(text: string): number {
  return text.replace(/-[LR]RB-|[^\p{L}\p{N}]/gu, '').length
}

/** The summary's lines, each with its units. Joining clauses changes only punctuation, so their letters add up. */
function linesOf({ summary, units }: Summary): Line[] {
  const texts = summary.split('\n').filter(Boolean)
  const selected = units.flatMap((unit, index) => (unit.selected ? [index] : []))
  let next = 0
  return texts.map((text, line) => {
    const first = next
    const last = selected.length - (texts.length - 1 - line)
    let letters = countLetters(text)
    while (next < last && (next === first || letters > 0))
      letters -= countLetters(units[selected[next++]].text)
    return { text, units: selected.slice(first, next) }
  })
}

/** Whether some unit carries on the sentence of the one before it, on the same line. */
function splitsSentences({ text, units }: Summary): boolean {
  return units.some(
    ({ start }, index) =>
      index > 0 && /^[\p{L}\d,] \p{Ll}$/u.test(text.slice(units[index - 1].end - 1, start + 1)),
  )
}

function renderLine({ text, units }: Line, { heads, covered }: Forest, noun: string): string {
  const own = new Set(units)
  const below = units.reduce((sum, unit) => sum + (own.has(heads[unit]) ? -1 : covered[unit]), 0)
  const first = (units[0] ?? 0) + 1
  return `<li><button type="button" class="line" dir="auto" aria-pressed="false" data-units="${units.join(' ')}">
<span class="badge" aria-hidden="true">${first}${units.length > 1 ? '+' : ''}</span><span><span class="words">${escapeHtml(text)}</span>
${below > 0 ? `<span class="covers" dir="ltr">covers ${count(below, noun)}</span>` : ''}</span></button></li>`
}

function renderSteps(trees: number): string {
  if (trees < 2) return ''
  const buttons = Array.from({ length: trees }, (_, step) => {
    const final = step === trees - 1
    return `<button type="button" data-step="${step}" aria-pressed="${final}">${final ? 'Final' : `Step ${step + 1}`}</button>`
  })
  return `<div class="steps" role="group" aria-label="The tree after each refinement step">${buttons.join('')}</div>`
}

/** The markup of one summary. It reads without a script; `activate` makes it interactive. */
export function renderView(caller: string, summary: Summary, name?: string): string {
  const forests = checkSummary(caller, summary)
  const { units, warnings = [] } = summary
  const lines = linesOf(summary)
  const scaled = scaleScores(units)
  const labelled = units.some(({ relation }) => relation)
  const hasTree = forests.some(({ roots }) => roots.length < units.length)
  const clauses = lines.some((line) => line.units.length > 1) || splitsSentences(summary)
  const noun = clauses ? 'clause' : 'sentence'
  const data: ViewData = {
    noun,
    trees: forests.map(({ heads }) => heads),
    scores: units.map(({ score }) => formatScore(score)),
    relations: labelled ? units.map(({ relation }) => relation ?? '') : undefined,
    prominent: hasTree ? prominentUnits(units) : undefined,
  }
  const selected = units.filter((unit) => unit.selected).length
  const words = `${countWords(summary.summary)} of ${count(countWords(summary.text), 'word')}`
  const figure = hasTree
    ? `<header><h2>Tree</h2><button type="button" class="fit" aria-pressed="false" hidden>Fit</button>${renderSteps(forests.length)}</header>
<div class="canvas" tabindex="0" role="application" aria-label="Tree. Up goes to the head, down to a dependent, left and right through the document, Escape clears.">${renderForest(units, forests, scaled, labelled, data.prominent)}</div>`
    : '<header><h2>Scores</h2><p class="note">This summary has no tree</p></header>'
  const hint = hasTree
    ? `Each ${noun} hangs from the one that covers it. Choose any to see its score and what it covers${data.prominent ? ', or to open a branch marked +' : ''}.`
    : `Choose any ${noun} to see its score.`

  return `<article class="view" data-view="${escapeHtml(JSON.stringify(data))}">
${name === undefined ? '' : `<h2 class="name" dir="auto">${escapeHtml(name)}</h2>`}
${warnings.map((warning) => `<p class="warning" role="note">${escapeHtml(warning)}</p>`).join('')}
<div class="columns"><section class="summary"><header><h2>Summary</h2><p class="note">${selected} of ${count(units.length, noun)} · ${words}</p></header>
<ol>${lines.map((line) => renderLine(line, forests[forests.length - 1], noun)).join('')}</ol></section>
<aside class="panel${hasTree ? '' : ' treeless'}">${figure}
${renderProfile(units, scaled)}
<div class="detail" aria-live="polite"><p class="hint">${hint}</p></div></aside>
<section class="source"><header><h2>Document</h2><p class="note legend"><span>Score <i class="ramp"></i></span><span><i class="swatch"></i> In the summary</span></p></header>
<div class="document" tabindex="0" role="group" aria-label="Document. Left and right go through its ${noun}s.">${renderDocument(summary, scaled)}</div></section>
</div></article>`
}
