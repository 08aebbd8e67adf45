import { oneLine } from './messages'

const SAVE_CURSOR = '\x1b7'

export interface Progress {
  /** `detail` is shown after the bar, such as the loss. `total` replaces the one given at the start. */
  update(done: number, detail?: string, total?: number): void
}

/**
 * Runs `work` under a progress bar on standard error, if that is a terminal, and takes the bar away afterwards.
 * Without a total it shows a count and a rate.
 */
export async function withProgress<Result>(
  { label, total = 0 }: { label: string; total?: number },
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work({ update: () => undefined })
  const { default: bars } = await import('cli-progress')
  const bar = new bars.SingleBar(
    {
      barsize: 24,
      clearOnComplete: true,
      forceRedraw: true,
      // Cuts long lines rather than switching the terminal's wrapping off, which Ctrl-C would leave so.
      linewrap: true,
      format: (options, state, { detail }: { detail: string }) => {
        const rate = Math.round((1000 * state.value) / Math.max(1, Date.now() - state.startTime))
        const layout = total > 0 ? '{bar} {value}/{total}, {eta_formatted} left' : `{value}, ${rate} a second`
        return `${label} ${bars.Format.Formatter({ ...options, format: layout }, state, {})} ${oneLine(detail)}`
      },
    },
    bars.Presets.shades_classic,
  )
  bar.start(total, 0, { detail: '' })
  try {
    return await work({
      update(done, detail = '', newTotal = total) {
        total = newTotal
        bar.setTotal(total)
        bar.update(done, { detail })
      },
    })
  } finally {
    // Stopping goes back to the saved cursor position, which would be above any warnings printed since the start.
    process.stderr.write(SAVE_CURSOR)
    bar.stop()
  }
}
