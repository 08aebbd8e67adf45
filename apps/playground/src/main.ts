/// <reference types="vite/client" />
import type { Length, Summary } from '@sumo/sumo'
import { renderHtml, showSummary } from '@sumo/tree-view'
import article from '../../../examples/article.txt?raw'
import { connect } from './connect'

interface Scale {
  min: number
  max: number
  step: number
  value: number
  toLength(amount: number): Length
}

const SCALES: Record<string, Scale> = {
  sentences: { min: 1, max: 15, step: 1, value: 3, toLength: (sentences) => ({ sentences }) },
  words: { min: 10, max: 400, step: 5, value: 80, toLength: (words) => ({ words }) },
  percent: { min: 1, max: 100, step: 1, value: 15, toLength: (percent) => ({ ratio: percent / 100 }) },
}

const element = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T
const text = element<HTMLTextAreaElement>('text')
const slider = element<HTMLInputElement>('length')
const unit = element<HTMLSelectElement>('unit')
const coherent = element<HTMLInputElement>('coherent')
const save = element<HTMLButtonElement>('save')
const status = element('status')
const view = element('view')
let shown: Summary | undefined

const request = connect((result, settled) => {
  shown = 'summary' in result && result.summary.units.length > 0 ? result.summary : undefined
  status.textContent = 'error' in result ? result.error : shown ? '' : 'Paste some text to see its summary.'
  if (shown) showSummary(view, shown)
  view.hidden = save.disabled = !shown
  view.setAttribute('aria-busy', String(!settled))
})

function update(): void {
  element('amount').textContent = slider.value
  slider.setAttribute('aria-valuetext', `${slider.value} ${unit.value}`)
  view.setAttribute('aria-busy', 'true')
  const length = SCALES[unit.value].toLength(slider.valueAsNumber)
  request({ text: text.value, options: { ...length, coherent: coherent.checked, steps: true } })
}

function setScale(): void {
  const { min, max, step, value } = SCALES[unit.value]
  Object.assign(slider, { min, max, step, value })
}

function setText(value: string): void {
  text.value = value
  update()
}

function download(summary: Summary): void {
  const href = URL.createObjectURL(new Blob([renderHtml(summary)], { type: 'text/html' }))
  Object.assign(document.createElement('a'), { href, download: 'summary.html' }).click()
  URL.revokeObjectURL(href)
}

unit.addEventListener('input', setScale)
for (const control of [text, slider, unit, coherent]) control.addEventListener('input', update)
element('example').addEventListener('click', () => setText(article))
element('clear').addEventListener('click', () => {
  setText('')
  text.focus()
})
save.addEventListener('click', () => shown && download(shown))

status.textContent = 'Loading the model…'
setScale()
setText(text.value || article)
