import { MISSING_MARKERS } from "../../table/cell";
import { literal } from "./literal";

/** Python that finds and reads a model's columns as lib/dock/table does in a tidy file. */
export const COLUMNS = String.raw`
MISSING = ${literal(["", ...MISSING_MARKERS])}


def find(table, name):
    """The column of that name, or else the only one that differs in case and spacing alone."""
    key = lambda text: re.sub(r"[\s_]+", "", unicodedata.normalize("NFKC", str(text)).lower())
    found = [name] if name in table else [other for other in table if key(other) == key(name)]
    if len(found) != 1:
        raise KeyError(f"The table has {len(found)} columns named {name!r}")
    return table[found[0]]


def number(cell):
    if pd.isna(cell) or str(cell).strip() in MISSING:
        return np.nan
    text = str(cell).strip().lower()
    return float({"true": 1, "false": 0}.get(text, text))


def numbers(column, is_date):
    if is_date:
        dates = pd.to_datetime(column.mask(column.astype(str).isin(MISSING)), utc=True, format="ISO8601")
        column = (dates - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(milliseconds=1)
    if not pd.api.types.is_numeric_dtype(column):
        column = column.astype(object).map(number)
    return column.to_numpy(dtype=float, na_value=np.nan)
`;

export const CATEGORIES = String.raw`
def label(cell):
    """One spelling for 1, "1" and "1.0", and for True and "true". Codes such as "007" stay."""
    text = unicodedata.normalize("NFC", str(cell).strip())
    if re.fullmatch(r"(?![+-]?(0\d|\d{16,}$))[+-]?(\d+\.?\d*|\.\d+)", text):
        return repr(float(text) + 0)
    return text.lower() if text.lower() in ("true", "false") else text


def codes(column, categories):
    """Each cell's position among the model's categories. One that it never saw is missing."""
    known = {label(name): code for code, name in reversed(list(enumerate(categories)))}
    known.update({name: code for code, name in enumerate(categories)})
    code = lambda cell: known.get(str(cell).strip(), known.get(label(cell), np.nan))
    return np.array([np.nan if pd.isna(cell) or cell == "" else code(cell) for cell in column], dtype=float)
`;

export const CODED_MATRIX = `
def cells(model, table, name):
    column = find(table, name)
    if name in model["categories"]:
        return codes(column, model["categories"][name])
    if name in model["codes"]:
        known = {label(text): code for text, code in model["codes"][name].items()}
        column = column.astype(object).map(lambda cell: known.get(label(cell), cell))
    return numbers(column, name in model["dates"])


def matrix(model, table):
    return np.column_stack([cells(model, table, name) for name in model["columns"]])
`;

export const PLAIN_MATRIX = `
def matrix(model, table):
    return np.column_stack([numbers(find(table, name), name in model["dates"]) for name in model["columns"]])
`;
