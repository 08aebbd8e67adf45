import { create, element } from './dom'
import type { NamedDocument } from './messages'

export interface FileActions {
  /** Without a file, all of them together. */
  choose(file?: NamedDocument): void
  remove(file: NamedDocument): void
}

/** Lists the open files. With several, the list is an index: each can be summarized alone. */
export function showFiles(
  files: NamedDocument[],
  chosen: NamedDocument | undefined,
  actions: FileActions,
): void {
  const choice = (textContent: string, file?: NamedDocument): HTMLElement =>
    create('button', {
      textContent,
      title: textContent,
      dir: 'auto',
      ariaPressed: String(files.length > 1 && file === chosen),
      onclick: () => actions.choose(file),
    })
  const item = (...buttons: HTMLElement[]): HTMLElement => {
    const row = create('li', {})
    row.append(...buttons)
    return row
  }
  const list = element('file-list')
  const focused = [...list.querySelectorAll('button')].indexOf(document.activeElement as HTMLButtonElement)
  list.replaceChildren(
    ...(files.length > 1 ? [item(choice(`All ${files.length} together`))] : []),
    ...files.map((file) =>
      item(
        choice(file.name, file),
        create('button', {
          textContent: '×',
          ariaLabel: `Remove ${file.name}`,
          onclick: () => actions.remove(file),
        }),
      ),
    ),
  )
  list.querySelectorAll('button')[focused]?.focus()
}

/** Calls back with files that are dropped anywhere on the page, or pasted. */
export function onFilesGiven(callback: (files: File[]) => void): void {
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle('dropping', isOn)
  const take = (event: Event, transfer: DataTransfer | null): void => {
    highlight(false)
    if (!transfer?.files.length) return
    event.preventDefault()
    callback([...transfer.files])
  }
  addEventListener('dragover', (event) => {
    if (highlight(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault()
  })
  addEventListener('dragleave', (event) => event.relatedTarget ?? highlight(false))
  addEventListener('drop', (event) => take(event, event.dataTransfer))
  // A word processor puts a picture of the copied text beside the text.
  addEventListener(
    'paste',
    (event) => event.clipboardData?.types.includes('text/plain') || take(event, event.clipboardData),
  )
}
