import { find } from './dom'

const CONFIRMATION_MILLISECONDS = 2000

/** Offers the button that copies the summary's lines, and nothing else. */
export function offerCopy(view: HTMLElement): void {
  const button = find(view, '.copy')
  const lines = [...view.querySelectorAll('.line .words')].map((line) => line.textContent)
  button.hidden = lines.length === 0
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(lines.join('\n'))
      button.textContent = 'Copied'
    } catch {
      // A page that is not served securely has no clipboard, and a frame may be refused it.
      getSelection()?.selectAllChildren(find(view, '.summary ol'))
      button.textContent = 'Selected: copy it now'
    }
    setTimeout(() => (button.textContent = 'Copy'), CONFIRMATION_MILLISECONDS)
  }
  button.addEventListener('click', () => void copy())
}
