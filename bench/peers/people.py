"""Ranks a folder of resumes for one ad or a folder of ads, and prints a TREC run: people.py METHOD QUERIES CORPUS"""

import sys
from pathlib import Path


def tfidf(ads, resumes):
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectorizer = TfidfVectorizer(sublinear_tf=True, stop_words="english")
    matrix = vectorizer.fit_transform(resumes)
    return (vectorizer.transform(ads) @ matrix.T).toarray()


def bm25(ads, resumes):
    import bm25s

    index = bm25s.BM25()
    index.index(bm25s.tokenize(resumes, show_progress=False), show_progress=False)
    return [index.get_scores(ad) for ad in bm25s.tokenize(ads, return_ids=False, show_progress=False)]


def minilm(ads, resumes):
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", device="cpu")
    return model.encode(ads, normalize_embeddings=True) @ model.encode(resumes, normalize_embeddings=True).T


def read(path):
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return [file.stem for file in files], [file.read_text(encoding="utf-8") for file in files]


method = {"tfidf": tfidf, "bm25": bm25, "minilm": minilm}[sys.argv[1]]
queries, ads = read(Path(sys.argv[2]))
ids, resumes = read(Path(sys.argv[3]))
for query, scores in zip(queries, method(ads, resumes)):
    for rank, (score, doc) in enumerate(sorted(zip(scores, ids), reverse=True), 1):
        print(query, "Q0", doc, rank, f"{score:.9f}", sys.argv[1])
