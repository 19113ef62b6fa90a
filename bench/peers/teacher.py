"""Prints, as JSON, the nearest others of each text by multilingual MiniLM, with their cosines: teacher.py TEXTS.json"""

import json
import sys

import torch
from sentence_transformers import SentenceTransformer

NEIGHBOURS = 12

with open(sys.argv[1], encoding="utf-8") as file:
    texts = json.load(file)
model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", device="cpu")
vectors = model.encode(texts, batch_size=128, normalize_embeddings=True, convert_to_tensor=True)
nearest = [torch.topk(block @ vectors.T, NEIGHBOURS) for block in vectors.split(1024)]
json.dump([list(zip(*row)) for top in nearest for row in zip(top.indices.tolist(), top.values.tolist())], sys.stdout)
