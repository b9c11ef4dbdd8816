"""One-off ways of training and exporting that the grids of options do not reach. None is kept as a fixture."""

import importlib.util

from common import NUMBERS, export


def xgboost_cases(X, targets):
    from xgboost import XGBClassifier, XGBRegressor, XGBRFClassifier, XGBRFRegressor

    small = {"n_estimators": 4, "max_depth": 4}
    first = XGBRegressor(**small).fit(X, targets["amount"]).get_booster()
    yield "forest", XGBRFRegressor(**small, objective="reg:tweedie").fit(X, targets["amount"])
    yield "forestclasses", XGBRFClassifier(**small).fit(X, targets["level"])
    yield "exact", XGBRegressor(**small, tree_method="exact", monotone_constraints=(1, 1, 0, 0)).fit(X, targets["amount"])
    yield "lossguide", XGBClassifier(**small, grow_policy="lossguide", max_leaves=5, scale_pos_weight=4).fit(X, targets["churn"])
    yield "softprobtwo", XGBClassifier(**small, objective="multi:softprob", num_class=2).fit(X, targets["churn"])
    yield "continued", XGBRegressor(**small).fit(X, targets["amount"], xgb_model=first)
    dart = {"booster": "dart", "rate_drop": 0.5, "normalize_type": "forest", "num_parallel_tree": 2}
    yield "dartforest", XGBClassifier(**small, **dart).fit(X, targets["level"])
    sliced = XGBRegressor()
    sliced.load_model(first[1:3].save_raw())
    yield "sliced", sliced


def lightgbm_cases(X, targets):
    from lightgbm import LGBMClassifier, LGBMRegressor

    small = {"n_estimators": 5, "verbose": -1, "min_data_per_group": 5, "learning_rate": 0.4}
    first = LGBMRegressor(**small).fit(X, targets["amount"])
    yield "goss", LGBMClassifier(**small, data_sample_strategy="goss", class_weight="balanced").fit(X, targets["level"])
    yield "quantized", LGBMRegressor(**small, use_quantized_grad=True, extra_trees=True, path_smooth=2).fit(X, targets["amount"])
    yield "multiclasstwo", LGBMClassifier(**small, objective="multiclass", num_class=2).fit(X, targets["churn"])
    yield "continued", LGBMRegressor(**small, linear_tree=True).fit(X, targets["amount"], init_model=first)
    yield "forestclasses", LGBMClassifier(**small, boosting_type="rf", colsample_bytree=0.6, objective="ova").fit(X, targets["level"])


def catboost_cases(X, targets):
    from catboost import CatBoostClassifier, CatBoostRegressor

    small = {"iterations": 8, "depth": 3, "verbose": 0, "allow_writing_files": False}
    noise = (X, targets["level"][::-1])
    yield "stopped", CatBoostClassifier(**small, early_stopping_rounds=2).fit(X, targets["level"], eval_set=noise)
    yield "weighted", CatBoostClassifier(**small, auto_class_weights="Balanced", langevin=True).fit(X, targets["churn"])
    yield "shrunk", CatBoostRegressor(**small, model_shrink_rate=0.1, boosting_type="Ordered").fit(X, targets["amount"])
    yield "monotone", CatBoostRegressor(**small, monotone_constraints=[1, 1, 0, 0]).fit(X, targets["amount"])
    yield "border", CatBoostClassifier(**small, target_border=0.5).fit(X, targets["share"])


def sklearn_cases(X, targets):
    from sklearn import decomposition, discriminant_analysis, ensemble, linear_model, multiclass, preprocessing, svm, tree
    from sklearn.pipeline import make_pipeline

    scaled = lambda *steps: make_pipeline(preprocessing.StandardScaler(), *steps)
    members = [("tree", tree.DecisionTreeRegressor(max_depth=3)), ("ridge", linear_model.Ridge())]
    yield "voting", ensemble.VotingRegressor(members).fit(X, targets["amount"])
    yield "stacking", ensemble.StackingRegressor(members).fit(X, targets["amount"])
    yield "polynomial", scaled(preprocessing.PolynomialFeatures(), linear_model.Lasso(0.1)).fit(X, targets["amount"])
    yield "components", scaled(decomposition.PCA(3), linear_model.LogisticRegression()).fit(X, targets["tier"])
    yield "discriminant", scaled(discriminant_analysis.LinearDiscriminantAnalysis()).fit(X, targets["churn"])
    yield "onevsrest", scaled(multiclass.OneVsRestClassifier(linear_model.LogisticRegression())).fit(X, targets["tier"])
    yield "signs", ensemble.RandomForestClassifier(3, max_depth=3).fit(X, targets["churn"] * 2 - 1)
    yield "adaboost", ensemble.AdaBoostRegressor(n_estimators=3).fit(X, targets["amount"])
    yield "tweedie", scaled(linear_model.TweedieRegressor(power=1.5)).fit(X, targets["amount"])
    yield "huber", scaled(linear_model.SGDClassifier(loss="modified_huber", random_state=0)).fit(X, targets["tier"])


def as_onnx(library, model, file):
    """The boosting libraries' own ways to ONNX. False when the exporter lacks the case."""
    try:
        if library == "CatBoost":
            return model.save_model(str(file), format="onnx") is None
        import onnxmltools
        from onnxmltools.convert.common.data_types import FloatTensorType

        if library == "XGBoost":
            model.get_booster().feature_names = None
        convert = getattr(onnxmltools, f"convert_{library.lower()}")
        file.write_bytes(convert(model, initial_types=[("input", FloatTensorType([None, len(NUMBERS)]))]).SerializeToString())
        return True
    except Exception as error:
        print(f"{file.name} cannot be exported: {str(error)[:100]}")
        return False


def is_faithful(file, test, outputs):
    """Some exporters write a graph that is not their model, and then no reader can match the library."""
    if file.suffix != ".onnx" or not importlib.util.find_spec("skl2onnx"):
        return True
    from onnx_cases import exported_exactly

    try:
        if exported_exactly(file, test, outputs):
            return True
    except Exception:
        pass
    print(f"{file.name} differs from its library in onnxruntime too")
    return False


LIBRARIES = [
    ("XGBoost", "xgboost", xgboost_cases, "json"),
    ("LightGBM", "lightgbm", lightgbm_cases, "txt"),
    ("CatBoost", "catboost", catboost_cases, "json"),
    ("scikit-learn", "skl2onnx", sklearn_cases, "onnx"),
]


def make(folder):
    for library, module, cases, ext in LIBRARIES:
        if not importlib.util.find_spec(module):
            continue
        rows = "complete" if ext == "onnx" else "gaps"
        table, targets = folder.train[rows]
        X, test = table[NUMBERS], folder.test[rows][NUMBERS]
        for name, model in cases(X, targets):
            classifies = hasattr(model, "predict_proba")
            outputs = model.predict_proba(test) if classifies else model.predict(test)
            classes = (list(model.classes_) or [0, 1]) if classifies else None
            export(library, model, X, file := folder.file("odd", module, name, ext=ext))
            files = [file]
            if ext != "onnx" and as_onnx(library, model, file.with_suffix(".onnx")):
                files.append(file.with_suffix(".onnx"))
            for file in files:
                if is_faithful(file, test, outputs):
                    folder.expect(file, rows, outputs, NUMBERS, classes)
