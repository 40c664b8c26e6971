"""Trains gensim's skip-gram on lines of tokens, prints the seconds, then writes the vectors."""

import os
import sys
import time

# The workers are the threads; more inside BLAS would only compete with them.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = "1"

from gensim.models import Word2Vec

tokens, output = sys.argv[1:3]
threads, dimensions, window, epochs, min_count = map(int, sys.argv[3:8])
subsampling, rate = map(float, sys.argv[8:10])

start = time.perf_counter()
# With corpus_file, each worker reads its own part of the file and needs no interpreter lock.
model = Word2Vec(
    corpus_file=tokens,
    sg=1,
    negative=5,
    workers=threads,
    vector_size=dimensions,
    window=window,
    epochs=epochs,
    min_count=min_count,
    sample=subsampling,
    alpha=rate,
)
print(time.perf_counter() - start)
model.wv.save_word2vec_format(output, binary=True)
