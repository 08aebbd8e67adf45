import { activate } from './activate'

document.querySelectorAll<HTMLElement>('.view').forEach(activate)
