const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Turns Ctrl-C into an abort, so that `work` can tidy up, and then ends the process as the signal would have. */
export async function interruptibly<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController()
  const abort = (name: NodeJS.Signals): void => controller.abort(name)
  for (const name of SIGNALS) process.once(name, abort)
  try {
    return await work(controller.signal)
  } finally {
    for (const name of SIGNALS) process.off(name, abort)
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason)
  }
}
