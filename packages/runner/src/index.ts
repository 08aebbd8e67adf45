// Every command loads this file, `sumo summarize` among them. So whatever is slow to load (tfjs, the discourse
// parser) is imported with `await import()` inside the function that needs it, never at the top of a file.
export { writeFileAtomically, type FileContent } from './files/write-file'
