"""Times LanceDB and bm25s on a pool's texts and vectors.

    pool.py DOCUMENTS QUERIES

DOCUMENTS is a folder with texts.jsonl and vectors.f32, in which the indexes are kept. QUERIES is a JSON list of
{text, vector}. Prints, for each system, the milliseconds that each query took and the rows of its top 20.
"""

import json
import sys
import time
from pathlib import Path

import bm25s
import lancedb
import numpy as np
import pyarrow as pa

TOP = 20
folder = Path(sys.argv[1])
queries = json.loads(Path(sys.argv[2]).read_text())
dimensions = len(queries[0]["vector"])
db = lancedb.connect(folder / "lance")

if not (folder / "built").exists():
    texts = [json.loads(line) for line in (folder / "texts.jsonl").open()]
    vectors = pa.FixedSizeListArray.from_arrays(np.fromfile(folder / "vectors.f32", np.float32), dimensions)
    table = db.create_table("people", pa.table({"row": range(len(texts)), "text": texts, "vector": vectors}), mode="overwrite")
    table.create_fts_index("text")
    table.create_index(metric="cosine", index_type="IVF_SQ")
    lexical = bm25s.BM25()
    lexical.index(bm25s.tokenize(texts, stopwords="en", show_progress=False), show_progress=False)
    lexical.save(folder / "bm25s")
    (folder / "built").touch()

table = db.open_table("people")
lexical = bm25s.BM25.load(folder / "bm25s")


def lance(query, exact):
    search = table.search(query_type="hybrid").vector(query["vector"]).text(query["text"]).distance_type("cosine")
    search = search.bypass_vector_index() if exact else search
    return search.select(["row"]).limit(TOP).to_arrow()["row"].to_pylist()


def bm25(query):
    tokens = bm25s.tokenize(query["text"], stopwords="en", show_progress=False, return_ids=False)
    return lexical.retrieve(tokens, k=TOP, show_progress=False).documents[0].tolist()


def once(search, query):
    start = time.perf_counter()
    rows = search(query)
    return {"ms": 1000 * (time.perf_counter() - start), "rows": rows}


def timed(search):
    """One pass to warm up, and each query's median of three more."""
    passes = [[once(search, query) for query in queries] for _ in range(4)]
    return [sorted(runs, key=lambda run: run["ms"])[1] for runs in zip(*passes[1:])]


systems = {"indexed": lambda query: lance(query, False), "exact": lambda query: lance(query, True), "bm25s": bm25}
print(json.dumps({name: timed(search) for name, search in systems.items()}))
