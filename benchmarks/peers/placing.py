"""Learns shelves from lines of a title and its shelf, and places the first lines, which are hidden.

Prints the seconds, then the accuracy.
"""

import sys
import time

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

with open(sys.argv[1], encoding="utf-8", newline="\n") as lines:
    titles, shelves = zip(*(line.rstrip("\r\n").split("\t") for line in lines))
hidden = len(titles) // int(sys.argv[2])

start = time.perf_counter()
model = make_pipeline(TfidfVectorizer(analyzer="char", ngram_range=(1, 3)), LinearSVC())
accuracy = model.fit(titles[hidden:], shelves[hidden:]).score(titles[:hidden], shelves[:hidden])
print(time.perf_counter() - start)
print(accuracy)
