import lightgbm
import numpy as np
from common import NUMBERS, export

TARGETS = {
    **dict.fromkeys(["l2", "l1", "huber", "fair", "quantile", "mape", "poisson", "gamma", "tweedie"], "amount"),
    **dict.fromkeys(["xentropy", "xentlambda"], "share"),
    "binary": "churn",
    **dict.fromkeys(["multiclass", "ova"], "level"),
}
BOOSTERS = {
    "plain": {"sigmoid": 0.7},
    "dart": {"boosting_type": "dart", "drop_rate": 0.5, "skip_drop": 0},
    "rf": {"boosting_type": "rf", "subsample": 0.7, "subsample_freq": 1},
    "linear": {"linear_tree": True},
    "zero": {"zero_as_missing": True},
    "zerolinear": {"zero_as_missing": True, "linear_tree": True},
    "nomissing": {"use_missing": False},
    "sqrt": {"reg_sqrt": True},
    "stump": {"min_child_samples": 400},
}
COLUMNS = {
    "matrix": NUMBERS,
    "codes": [*NUMBERS, "code"],
    "categories": ["air temp", "country", "site", "load", "grade", "spend ($)"],
    "ordered": ["air temp", "site", "load", "open", "size", "spend ($)", "country", "grade", "floor", "visits"],
    # Only `code` is declared, so LightGBM splits the pandas categories as numbers.
    "mixed": ["open", "site", "code", "visits", "grade", "air temp"],
}
KEPT = {
    "3": [("ova", "dart", "categories", "all"), ("tweedie", "zero", "codes", "all")],
    "4": [
        ("l2", "plain", "ordered", "all"),
        ("binary", "rf", "mixed", "all"),
        ("multiclass", "linear", "categories", "stopped"),
        ("xentlambda", "zerolinear", "matrix", "all"),
        ("l1", "sqrt", "codes", "all"),
        ("multiclass", "stump", "matrix", "all"),
    ],
}


def make(folder):
    table, targets = folder.train["gaps"]
    for case in folder.choose(KEPT[lightgbm.__version__[0]], TARGETS, BOOSTERS, COLUMNS, ["all", "stopped"]):
        objective, booster, kind, stopping = case
        X, y, test = table[COLUMNS[kind]], targets[TARGETS[objective]], folder.test["gaps"][COLUMNS[kind]]
        if kind == "matrix":
            X, test = X.to_numpy(), test.to_numpy()
        classifies = TARGETS[objective] in ["churn", "level"]
        options = {"n_estimators": 4, "num_leaves": 10, "learning_rate": 0.5, "min_data_per_group": 5, "cat_smooth": 1}
        options |= {"objective": objective, "min_child_samples": 10, "verbose": -1, "n_jobs": 1} | BOOSTERS[booster]
        fitting = {"categorical_feature": ["code"]} if "code" in COLUMNS[kind] else {}
        if stopping == "stopped":
            fitting["eval_set"] = [(X, np.where(np.arange(len(y)) % 2, y, y[::-1]))]
            fitting["callbacks"] = [lightgbm.early_stopping(1, verbose=False)]
        model = (lightgbm.LGBMClassifier if classifies else lightgbm.LGBMRegressor)(**options)
        try:
            model.fit(X, y, **fitting)
        except lightgbm.basic.LightGBMError:
            continue  # LightGBM lacks the combination.
        file = folder.file("lightgbm", lightgbm.__version__, *case, ext="txt")
        export("LightGBM", model, X, file)
        # The saved file is the judge: it can differ from the model in memory.
        outputs = lightgbm.Booster(model_file=str(file)).predict(test)
        if objective == "binary":
            outputs = np.column_stack([1 - outputs, outputs])
        folder.expect(file, "gaps", outputs, NUMBERS if kind == "matrix" else None, model.classes_ if classifies else None)
