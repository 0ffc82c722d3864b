"""Cross-validates candidates with LIBSVM on cached distances. Reads JSON on stdin and prints JSON."""

import json
import sys
import time

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.svm import _libsvm

job = json.load(sys.stdin)
classes = (np.array(job["signs"]) > 0).astype(float)
folds = np.array(job["folds"])
parts = [(np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)) for fold in np.unique(folds)]
distances = cdist(job["points"], job["points"], "sqeuclidean")
_libsvm.set_verbosity_wrap(0)


def accuracy(c, gamma):
    kernel = np.exp(-gamma * distances)
    shares = []
    for known, unseen in parts:
        to_known = kernel.take(known, axis=1)
        model = _libsvm.fit(to_known[known], classes[known], kernel="precomputed", C=c)
        shares.append(np.mean(_libsvm.predict(to_known[unseen], *model[:7], kernel="precomputed") == classes[unseen]))
    return sum(shares) / len(shares)


start = time.thread_time()
accuracies = [accuracy(**candidate) for candidate in job["candidates"]]
print(json.dumps({"seconds": time.thread_time() - start, "accuracies": accuracies}))
