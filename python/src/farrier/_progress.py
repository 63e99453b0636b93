"""The progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

OnProgress: TypeAlias = Callable[[float, str], object]
Progress: TypeAlias = bool | OnProgress | None

_BAR_WIDTH = 24
_STAGE_WIDTH = 44
# So that quick work draws nothing.
_SECONDS_BEFORE_BAR = 0.5


def _is_interactive() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


@contextmanager
def reporting(progress: Progress) -> Iterator[OnProgress]:
    """Give the callback for one call, and wipe any bar however that call ends."""
    if callable(progress):
        yield progress
        return
    if not (_is_interactive() if progress is None else progress):
        yield lambda _fraction, _stage: None
        return
    first_drawn = time.monotonic() + (0 if progress else _SECONDS_BEFORE_BAR)
    line = ""

    def draw(fraction: float, stage: str) -> None:
        nonlocal line
        if time.monotonic() >= first_drawn:
            bar = "#" * int(fraction * _BAR_WIDTH)
            line = f"[{bar:<{_BAR_WIDTH}}] {fraction:4.0%} {stage:<{_STAGE_WIDTH}.{_STAGE_WIDTH}}"
            print("\r" + line, end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if line:
            print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)
