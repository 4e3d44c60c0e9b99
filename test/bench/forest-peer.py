"""The reference method in scikit-learn: forest-peer.py TRAIN TEST prints R² of log1p and the fit's CPU seconds."""
import json
import sys
import time

import numpy as np
from scipy.sparse import hstack
from sklearn.ensemble import RandomForestRegressor
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer

train, test = ([json.loads(line) for line in open(path, encoding="utf8")] for path in sys.argv[1:3])
words, facts = TfidfVectorizer(stop_words="english", max_features=500), DictVectorizer()


def text_of(paper):
    return f"{paper['title']} {paper['abstract'] or ''}"


def facts_of(paper):
    lengths = {name: len(paper[name] or "") for name in ("title", "abstract", "topics")}
    counts = {name: paper[name] or 0 for name in ("year", "references", "author_count")}
    return {**lengths, **counts, "venue": paper["venue"] or ""}


def table_of(papers):
    rows = hstack([words.transform(map(text_of, papers)), facts.transform(map(facts_of, papers))])
    return rows.tocsr(), np.log1p([paper["citations"] for paper in papers])


started = time.process_time()
words.fit(map(text_of, train))
facts.fit(map(facts_of, train))
forest = RandomForestRegressor(50, random_state=1).fit(*table_of(train))
seconds = time.process_time() - started
print(json.dumps({"r2_log": forest.score(*table_of(test)), "seconds": seconds}))
