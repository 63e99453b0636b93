"""Makes data frames of the core's tables, with the user's own columns beside the results."""

import copy
import importlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._columns import library_of, read_column


def frame_of(columns: dict[str, Any], library: str | None, index: Any = None) -> Any:
    if library is None:
        return {name: np.array(cells) for name, cells in columns.items()}
    frame = importlib.import_module(library).DataFrame
    return frame(columns, index=index) if library == "pandas" else frame(columns, nan_to_null=True)


@dataclass
class Source:
    """What results keep of the table that was analysed, safe from later changes to it."""

    library: str | None
    index: Any
    columns: dict[int, Any]
    ids: Any

    @classmethod
    def of(cls, table: Any, id_name: Any, results: dict[str, list[Any]]) -> "Source":
        library = library_of(table)
        names = list(table.columns if library else table)
        places = {column.original for columns in results.values() for column in columns} - {None}
        kept = {
            place: table[names[place]].array.copy() if library == "pandas" else copy.copy(table[names[place]])
            for place in places
        }
        ids = next((cells for place, cells in kept.items() if names[place] == id_name), None)
        return cls(library, table.index if library == "pandas" else None, kept, ids)


class Tables(Mapping[str, Any]):
    """Results by name, with the main one first.

    Each is of the kind that was analysed: a pandas or Polars data frame, or a dict of arrays.
    """

    def __init__(self, results: dict[str, list[Any]], source: Source) -> None:
        self._results = results
        self._source = source
        self._frames: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._frames:
            columns = self._results[name]
            follows_rows = any(column.original is not None for column in columns)
            cells = {column.name: self._cells(column) for column in columns}
            index = self._source.index if follows_rows else None
            self._frames[name] = frame_of(cells, self._source.library, index)
        return self._frames[name]

    def __contains__(self, name: object) -> bool:
        return name in self._results

    def __iter__(self) -> Iterator[str]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    def __repr__(self) -> str:
        return f"<Tables: {', '.join(self)}>"

    def _arrays(self, name: str) -> dict[str, NDArray[Any]]:
        """Give a table as the core made it, whatever has been done to its data frame since."""
        return {column.name: np.asarray(self._cells(column)) for column in self._results[name]}

    def _cells(self, column: Any) -> Any:
        if column.original is None:
            is_text = column.type == "text"
            return [column.labels[code] for code in column.codes.tolist()] if is_text else column.values
        original = self._source.columns[column.original]
        if len(column.values) == 0:
            return original
        if self._source.library == "pandas":
            original = importlib.import_module("pandas").Series(original)
        numbers = read_column(column.name, original).get("values", np.nan)
        return np.where(np.isnan(column.values), numbers, column.values)
