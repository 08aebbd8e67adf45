const ROUNDS = 7
const ROUND_MILLISECONDS = 100

/**
 * Milliseconds of wall time a call: the fastest of seven rounds of at least 0.1 s; shorter ones warm up.
 * Whatever else the machine does can only slow a round. `measure` in peers/harness.py does the same.
 */
export function measure(work: () => unknown): number {
  let calls = 1
  let fastest = Infinity
  for (let rounds = 0; rounds < ROUNDS;) {
    const start = performance.now()
    for (let call = 0; call < calls; call++) work()
    const elapsed = performance.now() - start
    if (elapsed < ROUND_MILLISECONDS) calls *= 2
    else {
      fastest = Math.min(fastest, elapsed / calls)
      rounds++
    }
  }
  return fastest
}
