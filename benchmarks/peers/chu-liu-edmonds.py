"""Times ufal.chu_liu_edmonds and decodes the vectors. A matrix is [dependent][head], with the root as node 0."""

import numpy as np
from harness import measure, serve
from ufal.chu_liu_edmonds import chu_liu_edmonds


def to_array(matrix):
    # None becomes NaN, which is how this peer is told that there is no arc.
    return np.array(matrix, dtype=np.float64)


def time_decoding(matrices):
    arrays = [to_array(matrix) for matrix in matrices]
    return measure(lambda: [chu_liu_edmonds(array) for array in arrays])


def heads_of(matrix):
    return [int(head) for head in chu_liu_edmonds(to_array(matrix))[0][1:]]


serve(
    lambda request: {
        "times": [time_decoding(matrices) for matrices in request["timed"]],
        "heads": [heads_of(matrix) for matrix in request["decoded"]],
    }
)
