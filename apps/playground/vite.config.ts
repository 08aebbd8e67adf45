import { defineConfig } from 'vite'

// Relative links let the built page be served from any folder.
export default defineConfig({ base: './', worker: { format: 'es' } })
