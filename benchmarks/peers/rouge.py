"""Google's rouge_score over a list of pairs, once, as an evaluation would run it."""

import time

from harness import serve
from rouge_score.rouge_scorer import RougeScorer

METRICS = ["rouge1", "rouge2", "rougeL", "rougeLsum"]


def answer(pairs):
    scorer = RougeScorer(METRICS, use_stemmer=True)
    start = time.perf_counter()
    scores = [scorer.score(pair["reference"], pair["candidate"]) for pair in pairs]
    milliseconds = 1000 * (time.perf_counter() - start)
    return {"milliseconds": milliseconds, "f1": [[score[name].fmeasure for name in METRICS] for score in scores]}


serve(answer)
