import type { Link } from "../../model/link";
import type { ModelFormat } from "../../model/model";

export const LIBRARIES: Record<ModelFormat, string> = {
  lightgbm: "lightgbm",
  xgboost: "xgboost",
  catboost: "catboost",
  onnx: "onnxruntime",
};

/** From raw scores `x`, since some objectives' own predictions are only labels or margins. */
export const LINKS: Record<Link, string> = {
  identity: "x",
  logistic: "1 / (1 + np.exp(-x))",
  softmax: "softmax(x)",
  exp: "np.exp(x)",
  softplus: "np.logaddexp(x, 0)",
  "signed-square": "x * np.abs(x)",
  step: "x > 0",
};

export const SOFTMAX = `
def softmax(scores):
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)
`;

export const MLFLOW = String.raw`
def from_mlflow(path):
    """The model file in a zipped MLflow folder. Nothing else in the folder is loaded."""
    with zipfile.ZipFile(path) as folder:
        manifest = min((name for name in folder.namelist() if re.search(r"(^|[/\\])MLmodel$", name)), key=len)
        flavor = r"^ +(?:xgboost|lightgbm|catboost|onnx):.*?^ +data: *['\"]?([^'\"\r\n]+)"
        name = re.search(flavor, folder.read(manifest).decode(), re.M | re.S)[1]
        return folder.read(manifest[: -len("MLmodel")] + name)
`;

/** For each format, Python that runs a file's bytes on a table. */
export const RUNNERS: Record<ModelFormat, string> = {
  lightgbm: String.raw`
def run_lightgbm(model, data, table):
    booster = lightgbm.Booster(model_str=data.decode("utf-8-sig").replace("\r\n", "\n"))
    return booster.predict(matrix(model, table))
`,
  xgboost: `
def run_xgboost(model, data, table):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.ubj" if re.match(rb"{[LlIiU]", data) else "model.json")
        path.write_bytes(data)
        booster = xgboost.Booster(model_file=path)
    cells = np.vstack([matrix(model, table), np.full(len(model["columns"]), np.nan)])
    rows = xgboost.DMatrix(cells, feature_types=booster.feature_types, enable_categorical=True)
    # Leave out the rounds that early stopping ran past the best one. A linear booster has no rounds.
    best = booster.attr("best_iteration")
    rounds = 0 if best is None or '"gblinear"' in booster.save_config() else int(best) + 1
    scores = booster.predict(rows, output_margin=True, iteration_range=(0, rounds), validate_features=False)
    values = model["link"](scores.astype(float))
    # An older XGBoost misreads a newer one's file in silence, so the last row is one with a known answer.
    if not np.isclose(values.ravel()[-1], model["all_missing"], rtol=1e-3, atol=1e-3):
        raise ImportError(f"XGBoost {xgboost.__version__} misreads {model['file']!r}. Install a newer one.")
    return values[:-1]
`,
  catboost: `
def run_catboost(model, data, table):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.json")
        path.write_bytes(data)
        booster = catboost.CatBoost().load_model(str(path), format="json")
    scores = booster.predict(matrix(model, table), prediction_type="RawFormulaVal").reshape(len(table), -1)
    # A class that was declared but never seen has no score.
    return model["link"](scores[:, np.isfinite(scores).all(axis=0)])
`,
  onnx: `
def onnx_cells(model, table, name, kind):
    column = find(table, name)
    if kind == "string":
        known = model["categories"].get(name, [])
        unseen = ["" if pd.isna(cell) or str(cell).strip() in MISSING else str(cell).strip() for cell in column]
        spelled = zip(codes(column, known), unseen)
        return np.array([text if np.isnan(code) else known[int(code)] for code, text in spelled], dtype=object)
    values = numbers(column, name in model["dates"])
    if kind in ("float", "double"):
        return values.astype("float32" if kind == "float" else "float64")
    if np.isnan(values).any():
        raise ValueError(f"The model cannot take missing values in {name!r}")
    return np.floor(values + 0.5).astype(kind)


def run_onnx(model, data, table):
    session = onnxruntime.InferenceSession(data, providers=["CPUExecutionProvider"])
    names, feeds, batch = iter(model["columns"]), {}, None
    for port in session.get_inputs():
        cells = [onnx_cells(model, table, next(names), port.type[7:-1]) for _ in range([*port.shape, 1][1])]
        feeds[port.name] = np.column_stack(cells).reshape(-1, *port.shape[1:])
        batch = port.shape[0] if isinstance(port.shape[0], int) and port.shape[0] > 0 else batch
    batch = batch or min(len(table), 1024)
    parts = []
    for start in range(0, len(table), batch):
        rows = np.minimum(np.arange(start, start + batch), len(table) - 1)
        parts.append(onnx_scores(model, session.run(None, {name: feed[rows] for name, feed in feeds.items()}), batch))
    return np.concatenate(parts)[: len(table)]


def onnx_scores(model, results, rows):
    scores = labels = None
    for result in results:
        if isinstance(result, list):
            scores = np.array([[row[own] for own in model["labels"]] for row in result])
        elif result.dtype.kind == "f":
            scores = result.astype(float).reshape(rows, -1)
        else:
            labels = result.reshape(-1)
    if model["classes"] is None:
        return scores
    if model["forest"]:
        # Only the second of two classes: onnxruntime 1.26 gets the first wrong.
        return scores[:, 1:] if scores.shape[1] == 2 else scores
    if labels is None:
        return scores
    # A model with margins instead of probabilities is sure of its label.
    sure = np.array([[cell == own for own in model["labels"]] for cell in labels], dtype=float)
    if scores is None or scores.shape != sure.shape:
        return sure
    margins = (scores.min(axis=1) < -1e-3) | (np.abs(scores.sum(axis=1) - 1) > 1e-3)
    return np.where(margins[:, None], sure, scores)
`,
};
