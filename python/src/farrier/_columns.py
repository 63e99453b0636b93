"""Reads the columns of pandas, Polars and NumPy as the core's ``TableColumn``.

Neither pandas nor Polars is imported: a value says which library it is from.
"""

import datetime
import functools
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._errors import FarrierError

Column: TypeAlias = dict[str, Any]

_DAY = np.timedelta64(1, "D")
_LARGEST_EXACT_DOUBLE = 2**53


@functools.cache
def _library_of_type(kind: type) -> str | None:
    roots = (base.__module__.partition(".")[0] for base in kind.__mro__)
    return next((root for root in roots if root in ("pandas", "polars")), None)


def library_of(value: object) -> str | None:
    """Say whether a frame or a series is of ``"pandas"`` or ``"polars"``."""
    kind: type = type(value)
    return _library_of_type(kind)


def is_frame(value: object) -> bool:
    return bool(library_of(value)) and any(base.__name__ == "DataFrame" for base in type(value).__mro__)


def named_columns(table: Any) -> list[tuple[Any, Any]]:
    if is_frame(table) and library_of(table) == "polars":
        return [(column.name, column) for column in table.get_columns()]
    if isinstance(table, Mapping) or is_frame(table):
        return list(table.items())
    raise FarrierError(
        "invalid-option",
        "table must be a pandas or Polars data frame, or a dict of columns; "
        f"received {type(table).__name__}.",
    )


def exceeds_doubles(values: NDArray[Any]) -> bool:
    """Say whether these are whole numbers, such as long IDs, that doubles would confuse."""
    if values.dtype.kind not in "iu" or values.size == 0:
        return False
    return max(int(values.max()), -int(values.min())) > _LARGEST_EXACT_DOUBLE


def _is_missing(cell: object) -> bool:
    if isinstance(cell, str):
        return cell == ""
    # NaN and NaT differ from themselves, and pandas' NA has no truth value.
    return cell is None or type(cell).__name__ == "NAType" or bool(cell != cell)


def _coded(cells: Iterable[object]) -> tuple[NDArray[Any], list[Any]]:
    places: dict[object, int] = {}
    codes = [-1 if _is_missing(cell) else places.setdefault(cell, len(places)) for cell in cells]
    return np.array(codes, dtype=np.int32), list(places)


def _labels(codes: NDArray[Any], distinct: Iterable[Any]) -> Column:
    # The core writes a boolean or a float as a label, so that it reads the same in every language.
    labels = [cell if isinstance(cell, bool | np.bool_ | float) else str(cell) for cell in distinct]
    return {"type": "text", "codes": codes.astype(np.int32), "labels": labels}


def _from_coded(codes: NDArray[Any], distinct: list[Any]) -> Column:
    """Read cells of any kind by what they turn out to be. A code of -1 is a missing cell."""

    def are(kind: Any) -> bool:
        return all(isinstance(cell, kind) for cell in distinct)

    if distinct and are(bool | np.bool_):
        return _labels(np.array([*distinct, -1], dtype=np.int32)[codes], [False, True])
    if are(Real | Decimal):
        numbers = {"type": "number", "values": np.array([*distinct, np.nan], dtype=float)[codes]}
        is_long = any(isinstance(n, int) and abs(n) > _LARGEST_EXACT_DOUBLE for n in distinct)
        return _labels(codes, distinct) | numbers if is_long else numbers
    if are(datetime.date):
        return _from_array(np.array([*distinct, None], dtype="datetime64[us]")[codes])
    if are(datetime.timedelta):
        return _from_array(np.array([*distinct, None], dtype="timedelta64[us]")[codes])
    return _labels(codes, distinct)


def _from_array(cells: NDArray[Any]) -> Column:
    if cells.ndim != 1 or cells.dtype.kind in "cV":
        raise TypeError
    if cells.dtype.kind == "M":
        distinct, codes = np.unique(cells, return_inverse=True)
        dates = np.datetime_as_string(distinct, unit="auto")
        days = (cells - np.datetime64("1970-01-01")) / _DAY
        return _labels(np.where(np.isnat(cells), -1, codes), dates) | {"type": "date", "values": days}
    if cells.dtype.kind == "m":
        return {"type": "number", "values": cells / _DAY}
    if cells.dtype.kind in "fiu" and not exceeds_doubles(cells):
        return {"type": "number", "values": cells}
    return _from_coded(*_coded(cells.tolist()))


def _from_pandas(column: Any) -> Column:
    dtype = column.dtype
    if isinstance(dtype, np.dtype) and dtype.kind in "fiumMc":
        return _from_array(column.values)
    if dtype.name == "category":
        factor = column.array
        order = {"keeps_order": True, "is_ordered": bool(factor.ordered)}
        return _labels(factor.codes, factor.categories.tolist()) | order
    if getattr(dtype, "tz", None):
        return _from_array(column.array.tz_localize(None).to_numpy())
    codes, found = column.factorize()
    places, distinct = _coded(found.tolist())
    return _from_coded(np.append(places, -1)[codes], distinct)


def _from_polars(column: Any) -> Column:
    if type(column.dtype).__name__ == "Enum":
        codes = column.to_physical().cast(int).fill_null(-1).to_numpy()
        return _labels(codes, column.dtype.categories) | {"keeps_order": True}
    if getattr(column.dtype, "time_zone", None):
        return _from_array(column.dt.replace_time_zone(None).to_numpy())
    if column.dtype.is_float() or (column.dtype.is_integer() and not column.has_nulls()):
        return _from_array(column.to_numpy())
    return _from_coded(*_coded(column.to_list()))


def read_column(name: str, cells: Any) -> Column:
    try:
        if library_of(cells):
            return (_from_pandas if library_of(cells) == "pandas" else _from_polars)(cells)
        if isinstance(cells, np.ma.MaskedArray):
            cells = cells.tolist()
        if isinstance(cells, list | tuple | range):
            return _from_coded(*_coded(cells))
        return _from_array(np.asarray(cells))
    except (TypeError, ValueError, OverflowError) as cause:
        rule = "must be a column of numbers, text, booleans or dates"
        raise FarrierError("invalid-data", f'"{name}" {rule}.') from cause
