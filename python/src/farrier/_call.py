"""The one way into the core."""

import warnings
from collections.abc import Mapping
from typing import Any

from . import _core, types
from ._errors import FarrierError, FarrierWarning
from ._inputs import plain, table_of
from ._progress import Progress, reporting
from ._results import Model
from ._tables import Source, Tables


def _make(kind: str, members: dict[str, Any]) -> object:
    if kind.endswith("Tables"):
        return members
    if kind == "Matrix":
        # Only a sparse one comes as a struct.
        kind = "SparseMatrix"
    return getattr(types, kind)(**members)


def call(function: str, options: Mapping[str, Any], progress: Progress = None) -> Any:
    """Run a function of the core, and warn of nothing."""
    table, earlier = options.get("table"), options.get("analysis")
    if earlier is not None and not isinstance(earlier, types.RegressionAnalysis):
        raise FarrierError("invalid-option", "analysis must be a result of analyse_regression.")
    given = {
        name: plain(table_of(value) if name == "table" else value, name) for name, value in options.items()
    }
    with reporting(progress) as on_progress:
        result = _core.call(function, given, _make, on_progress)
    if hasattr(result, "tables"):
        source = earlier.tables._source if earlier else Source.of(table, options.get("id"), result.tables)
        result.tables = Tables(result.tables, source)
    return result


def run(function: str, arguments: Mapping[str, Any]) -> Any:
    """Run a function on the arguments of its Python form, and raise its new warnings."""
    options = dict(arguments)
    result = call(function, options, options.pop("progress", None))
    known = {warning.message for warning in getattr(options.get("analysis"), "warnings", [])}
    for warning in getattr(result, "warnings", []):
        if warning.message not in known:
            warnings.warn(FarrierWarning(warning.code, warning.message), stacklevel=3)
    return result


def read_model(text: str) -> Model:
    """Read and check the JSON of a model that was saved here, on the site or in any language."""
    model: Model = call("read_model", {"model": text})
    return model


def core_version() -> str:
    return str(call("version", {}))
