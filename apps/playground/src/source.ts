/// <reference types="vite/client" />
// What is being summarized: the example, the visitor's text, or their files. Showing one never loses another.
import article from '../../../examples/article.txt?raw'
import { create, element } from './dom'
import { onFilesGiven, showFiles } from './file-list'
import type { NamedDocument } from './messages'
import { startReader } from './reader'
import { keep, recall } from './storage'

const EXAMPLE = article.replaceAll('\r\n', '\n')
const NOT_KEPT = 'The browser would not keep this, so a reload will lose it.'

function showProblems(problems: string[]): void {
  element('problems').replaceChildren(...problems.map((textContent) => create('p', { textContent })))
}

/** Sets up the text box and the files. `onChange` hears of what to summarize, at once and after each change. */
export function sourceControl(onChange: (documents: NamedDocument[]) => void): void {
  const box = element<HTMLTextAreaElement>('text')
  const picker = element<HTMLInputElement>('picker')
  const read = startReader()
  let text = recall('text', '')
  let files = recall<NamedDocument[]>('files', [])
  let chosen: NamedDocument | undefined
  const hasOwn = (): boolean => text !== '' || files.length > 0
  let isExample = !hasOwn()
  /** Files are read one batch after another, so that they arrive in the order in which they were given. */
  let reading = Promise.resolve()

  const show = (): void => {
    const showsFiles = !isExample && files.length > 0
    box.hidden = showsFiles
    element('files').hidden = !showsFiles
    element('example').textContent =
      isExample && hasOwn() ? `Back to your ${files.length > 0 ? 'files' : 'text'}` : 'Example'
    showFiles(files, chosen, {
      choose: (file) => {
        chosen = file
        show()
      },
      remove: (file) => setFiles(files.filter((other) => other !== file)),
    })
    onChange(!showsFiles ? [{ name: '', document: { text: box.value } }] : chosen ? [chosen] : files)
  }
  const switchTo = (example: boolean): void => {
    isExample = example
    box.value = example ? EXAMPLE : text
    box.scrollTop = 0
    show()
  }
  const setText = (value: string): void => showProblems(keep('text', (text = value)) ? [] : [NOT_KEPT])
  const setFiles = (list: NamedDocument[], problems: string[] = []): void => {
    showProblems(keep('files', (files = list)) ? problems : [...problems, NOT_KEPT])
    chosen = undefined
    switchTo(false)
  }
  const open = (given: File[], adds = false): void => {
    element('reading').textContent = `Reading ${given.length > 1 ? `${given.length} files` : given[0].name}…`
    reading = reading.then(async () => {
      const readings = await read(given)
      const opened = readings.filter((result) => 'document' in result)
      const problems = readings.flatMap((result) => ('error' in result ? result.error : []))
      element('reading').textContent = ''
      if (opened.length > 0) setFiles(adds ? [...files, ...opened] : opened, problems)
      else showProblems(problems)
    })
  }
  const pick = (adds: boolean): void => {
    picker.value = ''
    picker.dataset.adds = String(adds)
    picker.click()
  }

  // Selecting the example makes the paste replace it, and leaves the browser's own undo working.
  box.addEventListener('paste', () => box.value === EXAMPLE && box.select())
  box.addEventListener('input', () => {
    // An edit of the example stays the example, so that it does not overwrite what the visitor brought.
    const editsExample =
      isExample &&
      hasOwn() &&
      (box.value.startsWith(EXAMPLE.slice(0, 40)) || box.value.endsWith(EXAMPLE.slice(-40)))
    if (editsExample) return show()
    isExample = false
    if (files.length > 0) keep('files', (files = []))
    setText(box.value)
    show()
  })
  element('example').addEventListener('click', () => switchTo(!(isExample && hasOwn())))
  element('clear').addEventListener('click', () => {
    // It clears what is in view, and so uncovers what the visitor had before.
    if (!isExample && files.length > 0) setFiles([])
    else {
      if (!isExample) setText('')
      switchTo(false)
    }
    box.focus()
  })
  element('open').addEventListener('click', () => pick(false))
  element('add').addEventListener('click', () => pick(true))
  picker.addEventListener(
    'change',
    () => picker.files?.length && open([...picker.files], picker.dataset.adds === 'true'),
  )
  onFilesGiven(open)
  switchTo(isExample)
}
