"""What the generated classes of results have in common."""

from __future__ import annotations

import keyword
import textwrap
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import numpy as np

from ._tables import Tables, frame_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_KEYWORDS = frozenset(keyword.kwlist)


class Model:
    """What a fit keeps in order to predict. `read_model` makes one from its JSON."""

    __module__ = "farrier"

    def __init__(self, _text: str) -> None:
        self._text = _text

    def to_json(self) -> str:
        """Give the text that the site, the command, JavaScript and R also read."""
        return self._text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Model) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        return f"<Model: {len(self._text):,} characters of JSON>"


class Record:
    """Named values. One that does not apply is None."""

    # The core gives every number as a double. These members are whole.
    _whole: ClassVar[tuple[str, ...]] = ()

    def __init__(self, **members: Any) -> None:
        for name in members.keys() & self._whole:
            members[name] = int(members[name])
        for name in members.keys() & _KEYWORDS:
            members[name + "_"] = members.pop(name)
        self.__dict__ = members

    def _for_core(self) -> dict[str, Any]:
        return {
            name.removesuffix("_"): value._results if isinstance(value, Tables) else value
            for name, value in vars(self).items()
        }

    def _columns(self) -> dict[str, Any]:
        lists = {
            name: value
            for name, value in vars(self).items()
            if (isinstance(value, np.ndarray) and value.ndim == 1)
            or (isinstance(value, list) and value and isinstance(value[0], str))
        }
        rows = len(next(iter(lists.values()), ()))
        return {name: value for name, value in lists.items() if len(value) == rows}

    def to_pandas(self) -> Any:
        """Give the members that are lists of one length, such as a fit's ``coefficients``."""
        return frame_of(self._columns(), "pandas")

    def to_polars(self) -> Any:
        """Give the members that are lists of one length, such as a fit's ``coefficients``."""
        return frame_of(self._columns(), "polars")

    def __repr__(self) -> str:
        members = (
            f"{name}={value!r}" if isinstance(value, str | float | int) else name
            for name, value in vars(self).items()
        )
        return f"<{type(self).__name__}: {', '.join(members)}>"


class Result(Record):
    """What a function returns. It prints as the core's own sentences."""

    def _sentences(self) -> list[str]:
        summary = getattr(self, "summary", [])
        said = [summary] if isinstance(summary, str) else [getattr(s, "message", s) for s in summary]
        if not said:
            said = [getattr(getattr(self, "convergence", self), "verdict", None) or ""]
        doubts = [warning.message for warning in getattr(self, "warnings", [])]
        return [text for text in said if text] + [d for d in doubts if d not in " ".join(said)]

    def __repr__(self) -> str:
        paragraphs = [textwrap.fill(text, 88, break_on_hyphens=False) for text in self._sentences()]
        contents = repr(self.tables) if hasattr(self, "tables") else super().__repr__()
        return "\n\n".join([*paragraphs, textwrap.fill(contents, 88)])

    def plot(
        self, kind: Literal["coefficients", "curves", "check"] | None = None, ax: Axes | None = None
    ) -> Figure:
        """Draw with matplotlib: by default, the first kind of plot that the result has.

        With ``ax``, only the first curve or the check's first panel is drawn, on those axes.
        """
        from ._plots import plot

        return plot(self, kind, ax)


class Sampled(Result):
    """A regression, which has draws."""

    def to_arviz(self) -> Any:
        """Give the posterior draws as ArviZ's ``DataTree``.

        A fit needs ``keep_draws=True``. An analysis without it runs its chains again, from the
        same seed.
        """
        from ._arviz import to_arviz

        return to_arviz(self)
