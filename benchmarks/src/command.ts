import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const MAIN = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url))
/** Threads share a process, so its usage covers them all. Workers do not inherit the flag that loads this. */
const REPORT_USAGE = `import { writeSync } from 'node:fs'
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())))`

export interface Cost {
  milliseconds: number
  /** The peak of resident memory. */
  megabytes: number
}

interface CommandOptions {
  input?: string
  /** The exit status to expect. */
  status?: number
  /** The fastest is reported. */
  rounds?: number
}

/** The built `sumo` command, from its start to its exit. */
export function measureCommand(
  parameters: string[],
  { input, status = 0, rounds = 1 }: CommandOptions = {},
): Cost {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`
  const costs = Array.from({ length: rounds }, (): Cost => {
    const start = performance.now()
    const ended = spawnSync(process.execPath, ['--import', hook, MAIN, ...parameters], {
      input,
      encoding: 'utf8',
      stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
    })
    const milliseconds = performance.now() - start
    if (ended.status !== status)
      throw new Error(`${parameters.join(' ')} ended with ${ended.status}: ${ended.stderr}`)
    const usage: NodeJS.ResourceUsage = JSON.parse(ended.output[3] ?? '')
    return { milliseconds, megabytes: (usage.maxRSS * 1024) / 1e6 }
  })
  return costs.sort((a, b) => a.milliseconds - b.milliseconds)[0]
}
