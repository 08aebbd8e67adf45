"""What every peer script shares: the exchange with src/python.ts and the timing of src/timing.ts."""

import contextlib
import json
import sys
import time

ROUNDS = 7
ROUND_SECONDS = 0.1


def measure(work, patience=float("inf")):
    """Milliseconds a call: the fastest of seven rounds of at least 0.1 s, or of as many as begin in `patience` seconds."""
    deadline = time.perf_counter() + patience
    calls, rounds, fastest = 1, 0, float("inf")
    while rounds < ROUNDS and (rounds == 0 or time.perf_counter() < deadline):
        start = time.perf_counter()
        for _ in range(calls):
            work()
        elapsed = time.perf_counter() - start
        if elapsed < ROUND_SECONDS:
            calls *= 2
        else:
            fastest = min(fastest, elapsed / calls)
            rounds += 1
    return 1000 * fastest


def serve(answer):
    """Prints answer(request) as JSON. Whatever a peer prints meanwhile goes to standard error."""
    with contextlib.redirect_stdout(sys.stderr):
        reply = answer(json.load(sys.stdin))
    json.dump(reply, sys.stdout, allow_nan=False)
