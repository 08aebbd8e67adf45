"""Times native HiGHS on tree knapsack problems in LP format, and solves the vectors."""

import pathlib
import tempfile

import highspy
from harness import measure, serve


def load(text, exact):
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    if exact:
        solver.setOptionValue("mip_rel_gap", 0.0)
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "problem.lp")
        path.write_text(text)
        solver.readModel(str(path))
    return solver


def solve(solver):
    solver.clearSolver()
    solver.run()
    return solver.getObjectiveValue()


def time_solving(texts):
    solvers = [load(text, exact=True) for text in texts]
    return {
        "time": measure(lambda: [solve(solver) for solver in solvers]),
        "values": [solver.getObjectiveValue() for solver in solvers],
    }


serve(
    lambda request: {
        "timed": [time_solving(texts) for texts in request["timed"]],
        "exact": [solve(load(text, exact=True)) for text in request["solved"]],
        "default": [solve(load(text, exact=False)) for text in request["solved"]],
    }
)
