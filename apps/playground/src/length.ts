import type { Length } from '@sumo/sumo'
import { element } from './dom'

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

/** Sets up the slider and its unit, and gives a function that reads them. */
export function lengthControl(onChange: () => void): () => Length {
  const slider = element<HTMLInputElement>('length')
  const unit = element<HTMLSelectElement>('unit')
  const label = (): void => {
    element('amount').textContent = slider.value
    slider.setAttribute('aria-valuetext', `${slider.value} ${unit.value}`)
  }
  const setScale = (): void => {
    const { min, max, step, value } = SCALES[unit.value]
    Object.assign(slider, { min, max, step, value })
    label()
  }
  unit.addEventListener('input', setScale)
  slider.addEventListener('input', label)
  for (const control of [slider, unit]) control.addEventListener('input', onChange)
  setScale()
  return () => SCALES[unit.value].toLength(slider.valueAsNumber)
}
