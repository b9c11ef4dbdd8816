import catboost
import numpy as np
from common import NUMBERS, export

LOSSES = {
    **dict.fromkeys(["RMSE", "MAE", "MAPE", "Quantile", "Expectile:alpha=0.7", "Huber:delta=2", "Lq:q=3"], "amount"),
    **dict.fromkeys(["LogCosh", "Poisson", "Tweedie:variance_power=1.5"], "amount"),
    **dict.fromkeys(["Logloss", "CrossEntropy", "Focal:focal_alpha=0.3;focal_gamma=2"], "churn"),
    **dict.fromkeys(["MultiClass", "MultiClassOneVsAll"], "tier"),
}
GROWTH = {
    "symmetric": {},
    "max": {"nan_mode": "Max"},
    "depthwise": {"grow_policy": "Depthwise"},
    "lossguide": {"grow_policy": "Lossguide", "max_leaves": 6, "nan_mode": "Max"},
    "ignoring": {"ignored_features": [1]},
    "flat": {"depth": 0},
}
KEPT = [
    ("Poisson", "max", "names"),
    ("Logloss", "depthwise", "booleans"),
    ("MultiClass", "symmetric", "matrix"),
    ("MultiClassOneVsAll", "lossguide", "names"),
]


def without_banner(model):
    """It names the machine that built CatBoost."""
    model.get_metadata()["catboost_version_info"] = catboost.__version__
    return model


def make(folder):
    table, targets = folder.train["gaps"]
    for loss, growth, kind in folder.choose(KEPT, LOSSES, GROWTH, ["names", "matrix", "booleans", "floats", "declared"]):
        X, y, test = table[NUMBERS], targets[LOSSES[loss]], folder.test["gaps"][NUMBERS]
        classifies = LOSSES[loss] != "amount"
        options = {"iterations": 3, "depth": 3, "loss_function": loss, "verbose": 0, "allow_writing_files": False}
        if kind == "matrix":
            X, test = X.to_numpy(), test.to_numpy()
        elif kind != "names" and not classifies:
            continue
        elif kind == "booleans":
            y = targets["churn"] == 1
        elif kind == "floats":
            y = targets["level" if "Multi" in loss else "churn"] * 2.5
        elif kind == "declared":
            y = targets["tier"] if "Multi" in loss else targets["churn"].map({0: "stay", 1: "leave"})
            options["class_names"] = ["top", "never", "low", "mid"] if "Multi" in loss else ["stay", "leave"]
        model = (catboost.CatBoostClassifier if classifies else catboost.CatBoostRegressor)(**options | GROWTH[growth], thread_count=1)
        try:
            model.fit(X, y)
        except catboost.CatBoostError:
            continue  # CatBoost lacks the combination.
        file = folder.file("catboost", catboost.__version__, loss.split(":")[0], growth, kind, ext="json")
        export("CatBoost", without_banner(model), X, file)
        outputs = model.predict_proba(test) if classifies else model.predict(test)
        classes = (list(model.classes_) or [0, 1]) if classifies else None
        if kind == "declared" and "Multi" in loss:
            # The dock leaves out a class that the model never saw, whose probability is always 0.
            outputs, classes = np.delete(outputs, 1, axis=1), np.delete(classes, 1)
        folder.expect(file, "gaps", outputs, NUMBERS if kind == "matrix" else None, classes)

    quiet = {"iterations": 2, "depth": 2, "verbose": 0, "allow_writing_files": False}
    model = catboost.CatBoostRegressor(**quiet).fit(table[["load", "grade"]], targets["amount"], cat_features=["grade"])
    for ext, cause in [("json", "categorical features"), ("cbm", "CatBoost's binary format")]:
        without_banner(model).save_model(str(file := folder.file("refused-catboost", ext=ext)), format=ext)
        folder.refuse(file, cause)
