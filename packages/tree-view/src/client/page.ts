import { activate } from './activate'

for (const view of document.querySelectorAll<HTMLElement>('.view')) activate(view)
