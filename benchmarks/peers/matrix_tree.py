"""Tree marginals from torch-struct and SuPar, on one thread."""

import base64
import importlib.util
import math
import sys
import types
import warnings

import torch
from harness import measure, serve

warnings.simplefilter("ignore")
torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)

# SuPar's packages import its parsers and their dependencies; its distributions need only torch.
for package in ("supar", "supar.utils"):
    folders = importlib.util.find_spec(package).submodule_search_locations
    sys.modules[package] = types.ModuleType(package)
    sys.modules[package].__path__ = folders

from supar.structs.tree import DependencyCRF, MatrixTree
from torch_struct.deptree import DepTree, deptree_nonproj


class TorchStruct:
    """[graph, head, dependent], with the roots on the diagonal."""

    @staticmethod
    def pack(arcs, roots):
        return arcs.diagonal_scatter(roots, 0, 1, 2)

    @staticmethod
    def marginals(scores, batch):
        if not batch["projective"]:
            return deptree_nonproj(scores, not batch["singleRoot"])
        trees = DepTree()
        trees.multiroot = not batch["singleRoot"]
        return trees.marginals(scores.detach().requires_grad_())

    @staticmethod
    def unpack(table):
        roots = table.diagonal(0, 1, 2)
        return table - torch.diag_embed(roots), roots


class SuPar:
    """[graph, dependent, head], where node 0 is the root."""

    @staticmethod
    def pack(arcs, roots):
        count, size = roots.shape
        scores = torch.zeros(count, size + 1, size + 1)
        scores[:, 1:, 1:] = arcs.transpose(1, 2)
        scores[:, 1:, 0] = roots
        return scores.requires_grad_()

    @staticmethod
    def marginals(scores, batch):
        trees = DependencyCRF if batch["projective"] else MatrixTree
        return trees(scores, multiroot=not batch["singleRoot"]).marginals

    @staticmethod
    def unpack(table):
        return table[:, 1:, 1:].transpose(1, 2), table[:, 1:, 0]


def read_batch(batch):
    """Tensors from base64 float64, in the batch's precision, with the diagonal forbidden."""
    arcs, roots = (
        torch.frombuffer(bytearray(base64.b64decode(batch[name])), dtype=torch.float64) for name in ("arcs", "roots")
    )
    dtype = getattr(torch, batch["precision"])
    torch.set_default_dtype(dtype)
    arcs, roots = arcs.to(dtype), roots.to(dtype).view(batch["count"], -1)
    size = roots.shape[1]
    return arcs.view(-1, size, size).masked_fill(torch.eye(size, dtype=torch.bool), -math.inf), roots


def first_marginals(peer, batch):
    """The first graph's arcs and then roots, or None if the peer raised or gave a number that is not finite."""
    try:
        first = peer.pack(*(part[:1] for part in read_batch(batch)))
        arcs, roots = peer.unpack(peer.marginals(first, batch))
    except RuntimeError:
        return None
    values = torch.cat([arcs[0].flatten(), roots[0]])
    return values.tolist() if values.isfinite().all() else None


def time_batch(peer, batch):
    scores = peer.pack(*read_batch(batch))
    return measure(lambda: peer.marginals(scores, batch), patience=8)


def answer(request):
    return {
        name: {
            "milliseconds": [time_batch(peer, batch) for batch in request["timed"]],
            "timed": [first_marginals(peer, batch) for batch in request["timed"]],
            "vectors": [first_marginals(peer, batch) for batch in request["vectors"]],
        }
        for name, peer in (("torch-struct", TorchStruct), ("SuPar", SuPar))
    }


serve(answer)
