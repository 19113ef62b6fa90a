"""Writes what sentence-transformers gives for a few made-up texts, which the transformer tests compare with."""

import json
from pathlib import Path

from sentence_transformers import CrossEncoder, SentenceTransformer

TEXTS = [
    "ICU charge nurse",
    "Soldador TIG de tuberías de acero inoxidable",
    "Verantwortlich für Monatsabschlüsse und die Kreditorenbuchhaltung",
    "Built data pipelines in Python and SQL, and cut the nightly run from six hours to forty minutes for the finance team.",
    "C++/CUDA developer (m/w/d)",
]
QUERY = "Experienced nurse to lead an intensive care unit"
DOCUMENTS = TEXTS + ["Staff nurse on a surgical ward", "Led the night shift of a 20-bed intensive care unit", "Veterinary nurse"]
PREFIXES = {
    "sentence-transformers/all-MiniLM-L6-v2": "",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "",
    "sentence-transformers/all-mpnet-base-v2": "",
    "intfloat/e5-small-v2": "query: ",
}
CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"


def embed(name, prefix):
    vectors = SentenceTransformer(name).encode([prefix + text for text in TEXTS], normalize_embeddings=True)
    return [" ".join(str(round(1000 * value)) for value in vector.tolist()) for vector in vectors]


logits = CrossEncoder(CROSS_ENCODER).predict([(QUERY, document) for document in DOCUMENTS]).tolist()
reference = {
    "texts": TEXTS,
    "thousandths": {name: embed(name, prefix) for name, prefix in PREFIXES.items()},
    "crossEncoder": {"model": CROSS_ENCODER, "query": QUERY, "documents": DOCUMENTS, "logits": [round(x, 3) for x in logits]},
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference, indent=2, ensure_ascii=False) + "\n")
