from collections.abc import Callable
from typing import Any

def call(
    function: str,
    options: dict[str, Any],
    make: Callable[[str, dict[str, Any]], object],
    on_progress: Callable[[float, str], object],
    /,
) -> Any: ...
