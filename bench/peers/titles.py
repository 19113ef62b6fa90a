"""Multilingual MiniLM on the title tasks.

titles.py run QUERIES CORPUS DEPTH    prints a TREC run
titles.py time TITLES LABELS          prints the seconds taken to link the titles, once model and labels are ready
"""

import ast
import sys
import time
from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer

model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", device="cpu")


def encode(texts):
    return model.encode(texts, batch_size=128, normalize_embeddings=True)


def lines(path):
    return Path(path).read_text(encoding="utf-8").splitlines()


def elements(path):
    rows = [line.split("\t") for line in lines(path)[1:]]
    texts = [ast.literal_eval(row[-1])[0] if row[-1].startswith("[") else row[-1] for row in rows]
    return [row[0] for row in rows], encode(texts)


def run(queries_path, corpus_path, depth):
    queries, asked = elements(queries_path)
    ids, corpus = elements(corpus_path)
    for query, scores in zip(queries, asked @ corpus.T):
        for rank, at in enumerate(np.argsort(-scores)[: int(depth)], 1):
            print(query, "Q0", ids[at], rank, f"{scores[at]:.9f}", "minilm")


def timed(titles_path, labels_path):
    labels = encode(lines(labels_path))
    titles = lines(titles_path)
    start = time.perf_counter()
    (encode(titles) @ labels.T).argmax(axis=1)
    print(time.perf_counter() - start)


{"run": run, "time": timed}[sys.argv[1]](*sys.argv[2:])
