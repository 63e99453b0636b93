"""Turns whatever is given as an option into the few plain types that the extension reads."""

import math
import sys
import unicodedata
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._columns import exceeds_doubles, is_frame, library_of, named_columns, read_column
from ._errors import FarrierError
from ._results import Model, Record

# The core copies straight from these, laid out by row or by column.
_LENT_TYPES = tuple(map(np.dtype, ("float64", "float32", "int32", "uint8")))
_DEEPEST = 12


def _array(values: NDArray[Any], option: str, depth: int) -> Any:
    if values.dtype.kind not in "biuf" or values.ndim not in (1, 2):
        return plain(values.tolist(), option, depth + 1)
    if values.ndim == 1 and exceeds_doubles(values):
        return [str(label) for label in values.tolist()]
    if isinstance(values, np.ma.MaskedArray):
        values = np.ma.filled(values.astype(float), np.nan)
    if values.dtype.kind == "b":
        values = values.view(np.uint8)
    if values.dtype in _LENT_TYPES and values.flags.forc and values.flags.aligned:
        return values
    return np.array(values, dtype=float, order="F")


def _sparse(matrix: Any) -> dict[str, Any]:
    matrix = matrix.tocsc()
    if not matrix.has_canonical_format:
        matrix = matrix.copy()
        matrix.sum_duplicates()
    rows, columns = matrix.shape
    starts, indices = matrix.indptr, matrix.indices
    return {
        "rows": rows,
        "columns": columns,
        "values": matrix.data,
        "column_starts": starts,
        "row_indices": indices,
    }


def _series(series: Any, option: str) -> Any:
    column = read_column(option, series)
    if column["type"] == "date" or "codes" not in column:
        return column["values"]
    labels = [*column["labels"], None]
    return [labels[code] for code in column["codes"].tolist()]


def table_of(frame: Any) -> dict[str, Any]:
    columns = [{"name": str(name)} | read_column(name, cells) for name, cells in named_columns(frame)]
    lengths = (len(column["codes" if "codes" in column else "values"]) for column in columns)
    return {"rows": len(frame) if is_frame(frame) else next(lengths, 0), "columns": columns}


def plain(value: Any, option: str, depth: int = 0) -> Any:
    """Give None, a bool, a float, text, a contiguous array, or a list or dict of those."""
    if value is None or type(value) in (bool, float):
        return value
    if isinstance(value, str):
        # Encoding refuses half of a surrogate pair, which the extension could not report.
        return unicodedata.normalize("NFC", value).encode(errors="replace").decode()
    if isinstance(value, int) and abs(value) > sys.float_info.max:
        return math.inf if value > 0 else -math.inf
    if isinstance(value, Real):
        return float(value)
    if isinstance(value, Model):
        return value.to_json()
    if depth > _DEEPEST:
        raise FarrierError("invalid-option", f"{option} is nested too deeply.")
    if isinstance(value, list | tuple | range):
        return [plain(item, option, depth + 1) for item in value]
    if isinstance(value, np.ndarray):
        return _array(value, option, depth)
    if isinstance(value, Record):
        value = value._for_core()
    elif is_frame(value):
        value = table_of(value)
    elif hasattr(value, "tocsc") and value.ndim == 2:
        value = _sparse(value)
    if isinstance(value, Mapping):
        return {plain(str(key), option): plain(item, option, depth + 1) for key, item in value.items()}
    if library_of(value) and hasattr(value, "dtype"):
        return plain(_series(value, option), option, depth + 1)
    if isinstance(value, bytes):
        return np.frombuffer(value, dtype=np.uint8)
    if hasattr(value, "__array__"):
        return _array(np.asarray(value), option, depth)
    raise FarrierError("invalid-option", f"{option} cannot hold a value of type {type(value).__name__}.")
