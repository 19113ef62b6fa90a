"""Prints the seconds that a model, by default multilingual MiniLM, once loaded and warm, takes to embed a list of texts: embed.py TEXTS.json [MODEL]"""

import json
import sys
import time

from sentence_transformers import SentenceTransformer

with open(sys.argv[1], encoding="utf-8") as file:
    texts = json.load(file)
name = sys.argv[2] if len(sys.argv) > 2 else "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
model = SentenceTransformer(name, device="cpu")
model.encode(texts[:128])
start = time.perf_counter()
model.encode(texts, batch_size=128, normalize_embeddings=True)
print(time.perf_counter() - start)
