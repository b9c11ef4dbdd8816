import numpy as np
import onnx
import onnx.reference
import onnxruntime
from common import NUMBERS, export
from onnx import TensorProto, helper, numpy_helper
from sklearn import calibration, ensemble, linear_model, naive_bayes, neighbors, neural_network, svm, tree
from sklearn.base import clone, is_classifier
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, StandardScaler

SMALL = {"n_estimators": 3, "max_depth": 3, "random_state": 0}
CLASSIFIERS = {
    "tree": tree.DecisionTreeClassifier(max_depth=3, random_state=0),
    "forest": ensemble.RandomForestClassifier(**SMALL),
    "extra": ensemble.ExtraTreesClassifier(**SMALL),
    "boosting": ensemble.GradientBoostingClassifier(**SMALL),
    "hist": ensemble.HistGradientBoostingClassifier(max_iter=3, max_depth=3),
    "ada": ensemble.AdaBoostClassifier(n_estimators=3, random_state=0),
    "bagging": ensemble.BaggingClassifier(tree.DecisionTreeClassifier(max_depth=2), 3, random_state=0),
    "logistic": linear_model.LogisticRegression(),
    "ridge": linear_model.RidgeClassifier(),
    "hinge": linear_model.SGDClassifier(random_state=0),
    "linearsvc": svm.LinearSVC(),
    "svc": svm.SVC(),
    "calibrated": calibration.CalibratedClassifierCV(ensemble.RandomForestClassifier(**SMALL), cv=2),
    "bayes": naive_bayes.GaussianNB(),
    "neighbours": neighbors.KNeighborsClassifier(3),
    "network": neural_network.MLPClassifier((4,), max_iter=30, random_state=0),
}
REGRESSORS = {
    "forest": ensemble.RandomForestRegressor(**SMALL),
    "boosting": ensemble.GradientBoostingRegressor(**SMALL),
    "hist": ensemble.HistGradientBoostingRegressor(max_iter=3, max_depth=3),
    "poissonhist": ensemble.HistGradientBoostingRegressor(loss="poisson", max_iter=3, max_depth=3),
    "linear": linear_model.LinearRegression(),
    "poisson": linear_model.PoissonRegressor(),
    "svr": svm.SVR(),
    "neighbours": neighbors.KNeighborsRegressor(3),
    "network": neural_network.MLPRegressor(hidden_layer_sizes=(4,), max_iter=30, random_state=0),
}
KEPT = [
    ("forest", "churn", "bare"), ("forest", "tier", "bare"), ("boosting", "tier", "bare"), ("forest", "amount", "bare"),
    ("forest", "churn", "onehot"), ("logistic", "tier", "ordinal"), ("network", "tier", "scaled"),
    ("ridge", "tier", "scaled"), ("svr", "amount", "scaled"), ("neighbours", "amount", "scaled"),
    ("linear", "amount", "bare"), ("linear", "amount", "strict"),
]  # fmt: skip


def build(estimator, steps):
    if steps in ["bare", "scaled"]:
        return (estimator if steps == "bare" else make_pipeline(StandardScaler(), estimator)), NUMBERS
    encoder = OrdinalEncoder() if steps == "ordinal" else OneHotEncoder(handle_unknown="ignore" if steps == "onehot" else "error")
    numbers = make_pipeline(SimpleImputer(), StandardScaler())
    columns = make_column_transformer((numbers, [*NUMBERS, "open"]), (encoder, ["site", "size"]))
    return make_pipeline(columns, estimator), ["site", *NUMBERS, "open", "size"]


def exported_exactly(file, test, outputs):
    """An export rounds a pipeline's scaling to 32 bits, which can move a row across a split."""
    session = onnxruntime.InferenceSession(str(file))
    ports = session.get_inputs()
    frames = [test] if len(ports) == 1 else [test[[name]] for name in test]
    feeds = {port.name: frame.to_numpy(object if "string" in port.type else np.float32) for port, frame in zip(ports, frames)}
    given = session.run(None, feeds)[-1]
    given = [list(row.values()) for row in given] if isinstance(given, list) else given
    return outputs.dtype == bool or np.allclose(np.ravel(given), outputs.ravel(), 1e-5, 1e-5)


def make(folder):
    table, targets = (frame[:120] for frame in folder.train["complete"])
    for name, target, steps in folder.choose(KEPT, CLASSIFIERS | REGRESSORS, ["churn", "tier", "amount"], ["bare", "scaled", "onehot", "strict", "ordinal"]):
        estimator = (REGRESSORS if target == "amount" else CLASSIFIERS).get(name)
        if estimator is None:
            continue
        model, columns = build(clone(estimator), steps)
        model.fit(table[columns], targets[target])
        file = folder.file("onnx", name, target, steps, ext="onnx")
        try:
            export("scikit-learn", model, table[columns], file)
        except Exception as error:
            print(f"skl2onnx cannot export {file.name}: {str(error)[:100]}")
            continue
        test = folder.test["complete"][columns]
        outputs = model.predict_proba(test) if hasattr(model, "predict_proba") else model.predict(test)
        classes = model.classes_ if is_classifier(model) else None
        if classes is not None and outputs.ndim == 1:
            outputs = outputs[:, None] == classes
        if not exported_exactly(file, test, outputs):
            print(f"{file.name} differs from scikit-learn in onnxruntime too")
            file.unlink()
            continue
        folder.expect(file, "complete", outputs, NUMBERS if columns is NUMBERS else None, classes)
    tree_ensemble(folder, "orders", [0, 1, 2, 3], n_targets=1, aggregate_function=0)
    tree_ensemble(folder, "softmax", [0, 0, 0, 0], n_targets=2, post_transform=1)
    tree_ensemble(folder, "members", [0, 1, 6, 4], n_targets=1, membership_values=numpy_helper.from_array(np.array([2, 4, np.nan])))


def tree_ensemble(folder, name, modes, **attributes):
    """No exporter writes ONNX-ML 5's operator yet, so these two trees are by hand. ONNX's reference judges them."""
    width = attributes["n_targets"]
    node = helper.make_node(
        "TreeEnsemble", ["X"], ["Y"], domain="ai.onnx.ml", tree_roots=[0, 2], **attributes,
        nodes_modes=numpy_helper.from_array(np.array(modes, np.uint8)),
        nodes_splits=numpy_helper.from_array(np.array([12.0, 0.0, 3.0, 2.0])),
        nodes_featureids=[0, 2, 3, 3], nodes_missing_value_tracks_true=[1, 0, 0, 0],
        nodes_truenodeids=[1, 0, 3, 3], nodes_trueleafs=[0, 1, 1, 1],
        nodes_falsenodeids=[2, 1, 3, 4], nodes_falseleafs=[1, 1, 0, 1],
        leaf_weights=numpy_helper.from_array(np.array([1.5, -2.0, 0.25, 4.0, -1.0])),
        leaf_targetids=[leaf % width for leaf in range(5)],
    )  # fmt: skip
    ports = [[helper.make_tensor_value_info(port, TensorProto.DOUBLE, [None, size])] for port, size in [("X", 4), ("Y", width)]]
    operators = [helper.make_opsetid("", 21), helper.make_opsetid("ai.onnx.ml", 5)]
    model = helper.make_model(helper.make_graph([node], name, *ports), opset_imports=operators, ir_version=10)
    onnx.save(model, file := folder.file("onnx-ensemble", name, ext="onnx"))
    (outputs,) = onnx.reference.ReferenceEvaluator(model).run(None, {"X": folder.test["gaps"][NUMBERS].to_numpy(float)})
    if width > 1:
        # The reference leaves the transform out.
        outputs = np.exp(outputs) / np.exp(outputs).sum(1, keepdims=True)
    folder.expect(file, "gaps", outputs, NUMBERS, range(width) if width > 1 else None)
