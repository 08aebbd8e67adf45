"""cross-encoder/ms-marco-MiniLM-L6-v2 in float32: a score for each sentence, read with its question."""

import time

import torch
from harness import serve
from transformers import AutoModelForSequenceClassification, AutoTokenizer

NAME = "cross-encoder/ms-marco-MiniLM-L6-v2"
BATCH = 16


def answer(questions):
    tokenizer = AutoTokenizer.from_pretrained(NAME)
    model = AutoModelForSequenceClassification.from_pretrained(NAME).eval()

    def score(query, sentences):
        # Sentences of like length share a batch, so little time goes to padding.
        order = sorted(range(len(sentences)), key=lambda index: len(sentences[index]))
        scores = [0.0] * len(sentences)
        for first in range(0, len(order), BATCH):
            indices = order[first : first + BATCH]
            texts = [sentences[index] for index in indices]
            inputs = tokenizer([query] * len(texts), texts, padding=True, truncation=True, return_tensors="pt")
            for index, logit in zip(indices, model(**inputs).logits[:, 0].tolist()):
                scores[index] = logit
        return scores

    start = time.perf_counter()
    with torch.inference_mode():
        scores = [score(**question) for question in questions]
    return {"milliseconds": 1000 * (time.perf_counter() - start), "scores": scores}


serve(answer)
