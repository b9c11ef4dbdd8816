"""Trains tiny models with the real libraries and records what those libraries predict.

    python make.py OUT [--wide] [xgboost lightgbm catboost onnx refused odd]

Run it once for each library version that should be covered. Without --wide it writes the cases
kept in test/fixtures/models; with it, every combination of options. docs/models.md has more.
"""

import importlib
import os
import sys
import warnings

os.environ["OMP_NUM_THREADS"] = "1"
warnings.filterwarnings("ignore")

from common import Folder

out, *words = sys.argv[1:]
folder = Folder(out, wide="--wide" in words)
for name in [word for word in words if word != "--wide"] or ["xgboost", "lightgbm", "catboost", "onnx", "refused"]:
    importlib.import_module(f"{name}_cases").make(folder)
