import numpy as np
import xgboost
from common import NUMBERS, export

VERSION = tuple(int(part) for part in xgboost.__version__.split(".")[:2])
TARGETS = {
    **dict.fromkeys(["reg:squarederror", "reg:squaredlogerror", "reg:pseudohubererror", "reg:absoluteerror"], "amount"),
    **dict.fromkeys(["reg:quantileerror", "reg:expectileerror", "count:poisson", "reg:gamma", "reg:tweedie"], "amount"),
    "reg:logistic": "share",
    **dict.fromkeys(["binary:logistic", "binary:logitraw", "binary:hinge"], "churn"),
    **dict.fromkeys(["multi:softprob", "multi:softmax"], "level"),
}
EXTRAS = {"reg:quantileerror": {"quantile_alpha": 0.7}, "reg:expectileerror": {"expectile_alpha": 0.7}}
BOOSTERS = {
    "plain": {},
    "dart": {"booster": "dart", "rate_drop": 0.4, "one_drop": 1},
    "linear": {"booster": "gblinear", "learning_rate": 0.2, "tree_method": None, "max_depth": None},
    "parallel": {"num_parallel_tree": 2, "subsample": 0.7},
    "pruned": {"tree_method": "approx", "gamma": 8, "base_score": 0.3},
    "vector": {"multi_strategy": "multi_output_tree"},
}
KEPT = {
    1: [("count:poisson", "dart", "codes", "all", "json"), ("binary:logistic", "parallel", "names", "stopped", "ubj")],
    2: [("binary:hinge", "pruned", "matrix", "all", "ubj"), ("multi:softmax", "vector", "names", "all", "json")],
    3: [
        ("reg:gamma", "dart", "categories", "all", "ubj"),
        ("multi:softprob", "plain", "categories", "stopped", "json"),
        ("multi:softprob", "linear", "names", "all", "json"),
        ("multi:softprob", "vector", "names", "all", "ubj"),
        ("binary:logitraw", "plain", "codes", "all", "json"),
        ("reg:logistic", "plain", "names", "all", "json"),
    ],
}


def columns(table, kind):
    if kind == "categories":
        return table.drop(columns="code")
    if kind == "codes":
        return table[[*NUMBERS, "code"]].astype(float)
    return table[NUMBERS].to_numpy() if kind == "matrix" else table[[*NUMBERS, "open"]]


def make(folder):
    table, targets = folder.train["gaps"]
    # Before 3.1 a file holds no category names.
    kinds = ["matrix", "names", "codes"] + ["categories"] * (VERSION >= (3, 1))
    for case in folder.choose(KEPT[VERSION[0]], TARGETS, BOOSTERS, kinds, ["all", "stopped"], ["json", "ubj"]):
        objective, booster, kind, stopping, ext = case
        X, y, test = columns(table, kind), targets[TARGETS[objective]], columns(folder.test["gaps"], kind)
        classifies = TARGETS[objective] in ["churn", "level"]
        options = {"n_estimators": 3, "max_depth": 3, "tree_method": "hist", "objective": objective, "verbosity": 0}
        options |= BOOSTERS[booster] | EXTRAS.get(objective, {}) | {"enable_categorical": kind in ["codes", "categories"]}
        fitting = {}
        if kind == "codes":
            options["feature_types"] = ["q"] * len(NUMBERS) + ["c"]
        if stopping == "stopped":
            # Half of these labels are wrong, so the best round comes early.
            options |= {"n_estimators": 12, "early_stopping_rounds": 2, "learning_rate": 0.7}
            fitting = {"eval_set": [(X, np.where(np.arange(len(y)) % 2, y, y[::-1]))], "verbose": False}
        model = (xgboost.XGBClassifier if classifies else xgboost.XGBRegressor)(**options)
        try:
            model.fit(X, y, **fitting)
            outputs = model.predict_proba(test) if classifies else model.predict(test)
        except (xgboost.core.XGBoostError, ValueError):
            continue  # This version lacks the combination.
        if objective == "binary:logitraw":
            outputs = 1 / (1 + np.exp(np.outer(outputs[:, 1], [1, -1])))
        # XGBoost 2 looks for this, which scikit-learn no longer sets.
        model._estimator_type = "classifier" if classifies else "regressor"
        file = folder.file("xgboost", xgboost.__version__, *case[:-1], ext=ext)
        export("XGBoost", model, X, file) if ext == "json" else model.save_model(file)
        folder.expect(file, "gaps", outputs, NUMBERS if kind == "matrix" else None, model.classes_ if classifies else None)
