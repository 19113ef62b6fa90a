"""Prints trec_eval's means for a run, under Metier's names, as JSON: metrics.py QRELS RUN"""

import json
import sys
from statistics import mean

import pytrec_eval

NAMES = {"map": "map", "mrr": "recip_rank", "ndcg": "ndcg", "ndcg@10": "ndcg_cut_10", "p@10": "P_10", "recall@100": "recall_100"}

with open(sys.argv[1]) as qrels, open(sys.argv[2]) as run:
    results = pytrec_eval.RelevanceEvaluator(pytrec_eval.parse_qrel(qrels), set(NAMES.values())).evaluate(pytrec_eval.parse_run(run))
print(json.dumps({ours: mean(query[theirs] for query in results.values()) for ours, theirs in NAMES.items()}))
