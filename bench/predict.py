"""Times `dock predict` on a million rows beside pandas plus the model's own library, on one thread each.

    python bench/predict.py FOLDER

The table and the models are made in FOLDER unless they are there. Both sides write their predictions as CSV.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = "1"
folder = Path(sys.argv[1])
table = folder / "million.csv"
PEERS = {
    "lightgbm.txt": "import lightgbm; p = lightgbm.Booster(model_file=model).predict(X)",
    "xgboost.json": "import xgboost; p = xgboost.Booster(model_file=model).inplace_predict(X)",
}
PEER = "import sys, pandas; model, table = sys.argv[1:]; X = pandas.read_csv(table); {}; pandas.Series(p).to_csv(sys.stdout, index=False)"


def make():
    import lightgbm
    import numpy as np
    import pandas as pd
    import xgboost

    folder.mkdir(parents=True, exist_ok=True)
    X = pd.DataFrame(np.random.RandomState(1).normal(50, 20, (1_000_000, 30)).round(2)).add_prefix("c")
    rows = X[:20_000]
    y = np.sin(rows / 20).sum(axis=1) + rows.c0 * rows.c1 / 500
    lightgbm.LGBMRegressor(verbose=-1).fit(rows, y).booster_.save_model(folder / "lightgbm.txt")
    xgboost.XGBRegressor().fit(rows, y).get_booster().save_model(folder / "xgboost.json")
    X.to_csv(table, index=False)


def seconds(*command):
    """Of CPU, start-up included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if not table.exists():
    make()
dock = ["node", Path(__file__).parents[1] / "scripts/dock.mjs"]
seconds(*dock, "--help")  # Builds the command if it is stale.
for name, code in PEERS.items():
    ours = seconds(*dock, "predict", folder / name, table)
    theirs = seconds(sys.executable, "-c", PEER.format(code), folder / name, table)
    print(f"{name}: dock {ours:.1f} s, pandas and the library {theirs:.1f} s")
