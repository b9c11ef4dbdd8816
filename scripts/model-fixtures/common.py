"""The synthetic table that every case learns from, and the folder that the cases go to."""

import itertools
import json
from pathlib import Path

import numpy as np
import pandas as pd

SITES = ["pier", "dock, north", "Évora", "NA", "007", "10", "京都"]
SIZES = ["small", "medium", "large"]
NUMBERS = ["air temp", "load", "spend ($)", "visits"]


def draw(rows, seed, gaps):
    random = np.random.RandomState(seed)
    table = pd.DataFrame(
        {
            "air temp": random.normal(12, 6, rows).round(1),
            "site": pd.Categorical(random.choice(SITES, rows), SITES),
            "load": random.uniform(100, 900, rows).round(),
            "open": random.rand(rows) < 0.4,
            "size": pd.Categorical(random.choice(SIZES, rows), SIZES, ordered=True),
            "spend ($)": np.where(random.rand(rows) < 0.3, 0, random.normal(0, 2, rows).round(2)),
            "country": pd.Categorical(["PT"] * rows),
            "grade": pd.Categorical(random.choice([10, 20, 30, 50], rows), [10, 20, 30, 50]),
            "floor": pd.Categorical(random.choice([1, 2, 3, 4, 5], rows), [1, 2, 3, 4, 5], ordered=True),
            "visits": random.poisson(3, rows),
            "code": random.randint(0, 40, rows),
        }
    )
    codes = {name: table[name].cat.codes.to_numpy() for name in ["site", "size", "grade", "floor"]}
    score = (
        (table["air temp"] - 12) / 5 + (table["load"] - 500) / 300 + table["spend ($)"] / 2 + table["visits"] / 3
        + 2 * (codes["site"] % 2) + codes["size"] + 1.5 * (codes["grade"] % 2) + codes["floor"] / 2
        + 2 * table["open"] + 2 * (table["code"] % 3 == 0) + random.normal(0, 0.3, rows)
    )  # fmt: skip
    score = (score - score.mean()) / score.std()
    for name in ["air temp", "site", "spend ($)", "size"] if gaps else []:
        table.loc[random.rand(rows) < 0.1, name] = np.nan
    targets = {
        "amount": (5 * np.exp(score / 2)).round(3),
        "share": (1 / (1 + np.exp(-score))).round(3),
        "churn": (score > 0.4).astype(int),
        "level": np.digitize(score, [-0.5, 0.6]),
    }
    targets["tier"] = np.array(["low", "mid", "top"])[targets["level"]]
    return table, pd.DataFrame(targets)


class Folder:
    def __init__(self, path, wide):
        self.path, self.wide = Path(path), wide
        self.path.mkdir(parents=True, exist_ok=True)
        self.train, self.test = {}, {}
        for name in ["gaps", "complete"]:
            self.train[name] = draw(500, 1, name == "gaps")
            self.test[name], targets = draw(300 if wide else 40, 2, name == "gaps")
            if name == "gaps":
                self.test[name].loc[::9, "load"] = np.nan  # Never missing in training.
            self.test[name].join(targets).to_csv(self.path / f"{name}.csv", index=False)

    def choose(self, kept, *axes):
        return itertools.product(*axes) if self.wide else kept

    def file(self, *words, ext):
        return self.path / ("-".join(str(word).replace(":", "_") for word in words) + f".{ext}")

    def expect(self, file, table, outputs, inputs=None, classes=None):
        """`inputs` are the columns of a model whose file has no names."""
        outputs = np.asarray(outputs, float)
        case = {"table": f"{table}.csv", "inputs": inputs, "classes": None if classes is None else [str(c) for c in classes]}
        case["outputs"] = [float(f"{value:.8g}") for value in outputs.ravel()]
        Path(f"{file}.expected").write_text(json.dumps(case) + "\n")

    def refuse(self, file, cause):
        Path(f"{file}.expected").write_text(json.dumps({"refusal": cause}) + "\n")


def export(library, model, X, file):
    """Runs the lines that the dock shows to someone who brings a pickle."""
    recipes = json.loads((Path(__file__).parents[2] / "lib/dock/model/export-recipes.json").read_text())
    code = next(recipe["code"] for recipe in recipes if recipe["library"] == library)
    exec(code.replace(f'"model{file.suffix}"', repr(str(file))), {"model": model, "X": X})
