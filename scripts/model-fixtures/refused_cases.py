import json
import pickle

import joblib
import lightgbm
import numpy as np
import onnx
import xgboost
from common import NUMBERS, export
from onnx import TensorProto, helper, numpy_helper
from sklearn.cluster import KMeans
from sklearn.linear_model import Ridge


def make(folder):
    table, targets = folder.train["complete"]
    X, y = table[NUMBERS], targets["amount"]

    def file(name, ext, cause):
        folder.refuse(path := folder.file("refused", name, ext=ext), cause)
        return path

    ridge = Ridge().fit(X, y)
    file("pickle", "pkl", "pickle").write_bytes(pickle.dumps(ridge))
    joblib.dump(ridge, file("joblib", "joblib", "joblib"), compress=3)
    export("scikit-learn", Ridge().fit(X, targets[["amount", "share"]]), X, file("targets", "onnx", "multi-target"))
    export("scikit-learn", KMeans(2, random_state=0).fit(X), X, file("clusters", "onnx", "do not list their classes"))

    tiny = {"n_estimators": 1, "max_depth": 1}
    xgboost.XGBRegressor(**tiny, objective="survival:cox").fit(X, y).save_model(file("survival", "json", "survival"))
    quantiles = xgboost.XGBRegressor(**tiny, objective="reg:quantileerror", quantile_alpha=[0.1, 0.9])
    quantiles.fit(X, y).save_model(file("quantiles", "ubj", "multi-target"))
    ranker = lightgbm.LGBMRanker(**tiny, verbose=-1).fit(X, targets["level"], group=[len(X)]).booster_
    ranker.save_model(file("ranking", "txt", "ranking"))
    file("dump", "json", "dump_model").write_text(json.dumps(ranker.dump_model()))
    custom = lightgbm.LGBMRegressor(**tiny, verbose=-1, objective=lambda truth, guess: (guess - truth, np.ones(len(truth))))
    custom.fit(X, y).booster_.save_model(file("custom", "txt", "custom objective"))

    def graph(path, nodes, **constants):
        tensors = [numpy_helper.from_array(np.array(value), name) for name, value in constants.items()]
        ports = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, 1])] for name in "XY"]
        model = helper.make_model(helper.make_graph(nodes, "g", *ports, tensors), opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        onnx.save(model, path)

    # The tests of the graph runner's limits use these.
    kinds = {"turn": TensorProto.INT64, "go": TensorProto.BOOL, "again": TensorProto.BOOL, "x": TensorProto.FLOAT, "y": TensorProto.FLOAT}
    port = {name: helper.make_tensor_value_info(name, kind, None if name in "xy" else []) for name, kind in kinds.items()}
    steps = [helper.make_node("Identity", ["go"], ["again"]), helper.make_node("Neg", ["x"], ["y"])]
    body = helper.make_graph(steps, "body", [port["turn"], port["go"], port["x"]], [port["again"], port["y"]])
    graph(folder.file("hostile-endless", ext="onnx"), [helper.make_node("Loop", ["", "always", "X"], ["Y"], body=body)], always=True)
    grow = [helper.make_node("Expand", ["X", "size"], ["huge"]), helper.make_node("ReduceMax", ["huge"], ["Y"], axes=[1])]
    graph(folder.file("hostile-greedy", ext="onnx"), grow, size=[1, 450_000_000])
    graph(folder.file("hostile-operator", ext="onnx"), [helper.make_node("RunPython", ["X"], ["Y"])])

    # A path inside a branch of the graph must be refused too.
    outside = TensorProto(name="y", data_type=TensorProto.FLOAT, dims=[1], data_location=TensorProto.EXTERNAL)
    outside.external_data.add(key="location", value="weights.bin")
    branch = helper.make_graph([], "branch", [], [port["y"]], [outside])
    choice = helper.make_node("If", ["always"], ["Y"], then_branch=branch, else_branch=branch)
    graph(file("external", "onnx", "external data"), [choice], always=True)
