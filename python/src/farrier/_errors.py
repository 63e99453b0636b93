"""What farrier raises and warns of. Each has a code that is stable across releases."""

from typing import NamedTuple


class _Coded(Exception):
    def __init__(self, code: str, message: str) -> None:
        # Pickling makes an exception again from the arguments that are passed here.
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class FarrierError(_Coded, ValueError):
    """Input that cannot be fitted. ``code`` is such as ``"invalid-option"``."""

    __module__ = "farrier"


class FarrierWarning(_Coded, UserWarning):
    """A reason to doubt a result, which also holds it in ``warnings``."""

    __module__ = "farrier"


class Choice(NamedTuple):
    """One answer to a `Question`: set ``option`` to ``value``, and call again.

    A list is added to what the option has already.
    """

    label: str
    option: str
    value: str | float | list[str]


class Question(FarrierError):
    """A table that could mean more than one thing. ``choices`` are the ways to say which."""

    __module__ = "farrier"

    def __init__(self, code: str, message: str, choices: list[Choice] | None = None) -> None:
        super().__init__(code, message)
        self.choices = choices or []
