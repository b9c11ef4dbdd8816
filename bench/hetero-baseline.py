"""Ridge and LightGBM trained from scratch, each tuned by cross-validation on the labelled rows.

Reads one user as JSON from each line of standard input, and writes their test scores on a line.
"""

import json
import os
import sys

os.environ["OMP_NUM_THREADS"] = "1"

import lightgbm
import numpy as np
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.preprocessing import StandardScaler


def folds_of(y):
    """Stratified, by dealing out the rows in the order of their labels."""
    count = 5 if len(y) < 800 else 3
    fold = np.argsort(np.argsort(y, kind="stable")) % count
    return [(np.flatnonzero(fold != at), np.flatnonzero(fold == at)) for at in range(count)]


def logistic(x, y, rows, strength):
    if y.min() == y.max():
        return np.full(len(rows), y[0])
    return LogisticRegression(C=strength, solver="newton-cholesky").fit(x, y).predict_proba(rows)[:, 1]


def ridge(x, y, rows, binary):
    scaler = StandardScaler().fit(x)
    x, rows = scaler.transform(x), scaler.transform(rows)
    if not binary:
        return RidgeCV(np.logspace(-2, 4, 13)).fit(x, y).predict(rows)
    loss = lambda c: sum(((logistic(x[a], y[a], x[b], c) - y[b]) ** 2).sum() for a, b in folds_of(y))
    return logistic(x, y, rows, min([0.003, 0.03, 0.3, 3], key=loss))


def boosted(x, y, rows, binary):
    fits = []
    for leaves, least in [(4, min(20, max(2, len(y) // 10))), (24, min(10, max(2, len(y) // 40)))]:
        settings = {
            "objective": "binary" if binary else "l2",
            "metric": "l2",
            "num_leaves": leaves,
            "min_data_in_leaf": least,
            "min_data_in_bin": 1,
            "verbose": -1,
        }
        stop = [lightgbm.early_stopping(15, verbose=False)]
        losses = lightgbm.cv(settings, lightgbm.Dataset(x, y), 400, folds_of(y), callbacks=stop)["valid l2-mean"]
        fits.append((losses[-1], len(losses), settings))
    _, rounds, settings = min(fits, key=lambda fit: fit[0])
    return lightgbm.train(settings, lightgbm.Dataset(x, y), rounds).predict(rows)


def score(answers, truth, binary):
    squared = np.mean((answers - truth) ** 2)
    if not binary:
        return {"loss": np.sqrt(squared), "errorRate": None}
    return {"loss": 2 * squared, "errorRate": np.mean((answers > 0.5) != truth)}


for line in sys.stdin:
    user = json.loads(line)
    own, test, binary = np.array(user["own"], dtype=float).T, np.array(user["test"], dtype=float).T, user["binary"]
    fitted = lambda method, count: method(own[:count, :-1].copy(), own[:count, -1].copy(), test[:, :-1], binary)
    scores = [[score(fitted(method, count), test[:, -1], binary) for method in (ridge, boosted)] for count in user["counts"]]
    print(json.dumps(scores), flush=True)
