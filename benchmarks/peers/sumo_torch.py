"""SUMO's paper preset in PyTorch, on one thread, from the weights that the TypeScript model saved."""

import json
import struct
import time

import torch
import torch.nn.functional as F
from harness import serve

torch.set_num_threads(1)


def read_weights(path):
    with open(path, "rb") as file:
        header = json.loads(file.read(struct.unpack("<Q", file.read(8))[0]))
        data = bytearray(file.read())
    header.pop("__metadata__", None)
    return {
        name: torch.frombuffer(data[slice(*entry["data_offsets"])], dtype=torch.float32).view(entry["shape"]).requires_grad_()
        for name, entry in header.items()
    }


def sinusoids(length, width):
    angles = torch.arange(length)[:, None] / 10000 ** (torch.arange(0, width, 2) / width)
    return torch.stack([angles.sin(), angles.cos()], 2).flatten(1)


def groups_of(sentences):
    """Sentences of like length, so that little is padding."""
    groups = []
    for index in sorted(range(len(sentences)), key=lambda index: -len(sentences[index])):
        longest = len(sentences[groups[-1][0]]) if groups else 0
        if not groups or (len(sentences[index]) < 0.7 * longest and len(groups[-1]) * longest >= 400):
            groups.append([])
        groups[-1].append(index)
    return groups


class Sumo:
    def __init__(self, weights, config):
        self.weights = weights
        self.config = config

    def dense(self, name, states):
        return F.linear(states, self.weights[f"{name}.kernel"].T, self.weights.get(f"{name}.bias"))

    def norm(self, name, states):
        return F.layer_norm(states, states.shape[-1:], self.weights[f"{name}.gain"], self.weights[f"{name}.bias"])

    def encode(self, states, mask, dropout):
        count, length, width = states.shape
        states = F.dropout(states, dropout) + sinusoids(length, width)
        for index in range(self.config["layers"]):
            layer = f"sentence.{index}"
            queries, keys, values = (
                self.dense(f"{layer}.attention.{part}", states).view(count, length, self.config["heads"], -1).transpose(1, 2)
                for part in ("query", "key", "value")
            )
            mixed = F.scaled_dot_product_attention(queries, keys, values, mask[:, None, None, :])
            attended = self.dense(f"{layer}.attention.output", mixed.transpose(1, 2).reshape(states.shape))
            states = self.norm(f"{layer}.attentionNorm", states + F.dropout(attended, dropout))
            fed = self.dense(f"{layer}.contract", self.dense(f"{layer}.expand", states).relu())
            states = self.norm(f"{layer}.feedForwardNorm", states + F.dropout(fed, dropout))
        return (self.dense("pooling", states) * mask[..., None] * states).sum(1) / mask.sum(1, True)

    def roots(self, documents, dropout):
        """Each iteration's root marginals, for documents with equally many sentences."""
        sentences = [torch.tensor(sentence) for document in documents for sentence in document]
        groups = groups_of(sentences)
        padded = [torch.nn.utils.rnn.pad_sequence([sentences[index] for index in group], True, -1) for group in groups]
        embedded = F.embedding(torch.cat([ids.flatten() for ids in padded]).clamp(min=0), self.weights["terms.table"])
        pieces = embedded.split([ids.numel() for ids in padded])
        pooled = [self.encode(piece.view(*ids.shape, -1), ids >= 0, dropout) for piece, ids in zip(pieces, padded)]
        start = torch.cat(pooled)[torch.tensor(sum(groups, [])).argsort()].view(len(documents), len(documents[0]), -1)

        size = start.shape[1]
        vectors, marginals = start, []
        for k in range(1, self.config["documentLayers"] + 1):
            roots = self.dense(f"tree.{k}.root", vectors).squeeze(2).double().exp()
            arcs = (self.dense(f"tree.{k}.arc", vectors) @ vectors.mT).double().exp() * (1 - torch.eye(size))
            inverse = (torch.diag_embed(arcs.sum(1) + roots) - arcs).inverse()
            diagonal = inverse.diagonal(0, 1, 2)
            marginals.append((roots * diagonal).float())
            if k == self.config["documentLayers"]:
                return marginals
            edges = (arcs * (diagonal[:, None, :] - inverse.mT)).float() / size
            vectors = start
            for _ in range(k):
                vectors = self.dense(f"tree.{k}.hop", torch.cat([edges.mT @ vectors, edges @ vectors, vectors], 2)).tanh()


def answer(request):
    model = Sumo(read_weights(request["weights"]), request["config"])
    batches, labels = request["batches"], torch.tensor(request["labels"], dtype=torch.float32)
    with torch.no_grad():
        scores = model.roots(batches[0], 0)[-1].tolist()
    optimizer = torch.optim.Adam(model.weights.values(), lr=1e-7)
    milliseconds = []
    for _ in range(request["steps"]):
        started = time.perf_counter()
        optimizer.zero_grad()
        for batch in batches:
            marginals = model.roots(batch, request["dropout"])
            sum(F.binary_cross_entropy(roots, labels.expand_as(roots), reduction="sum") for roots in marginals).backward()
        torch.nn.utils.get_total_norm([weight.grad for weight in model.weights.values() if weight.grad is not None])
        optimizer.step()
        milliseconds.append(1000 * (time.perf_counter() - started))
    return {"scores": scores, "milliseconds": milliseconds}


serve(answer)
