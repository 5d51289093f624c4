"""What the checks of a saved game and of its board are made of."""

from collections.abc import Container, Iterable
from typing import Any

MOST = 10**6  # of anything counted
MOST_NESTING = 32


class Unsound(Exception):
    """Says what is wrong, to follow "is damaged:"."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Unsound(otherwise)


def require_known(what: str, names: Iterable[object], real: Container[Any]) -> None:
    for name in names:
        if name not in real:
            raise Unsound(f"there is no {what} {str(name)[:60]!r}")


def require_within(what: str, numbers: Iterable[int], least: int = 0) -> None:
    require(all(least <= number <= MOST for number in numbers), f"{what} is out of range")


def require_shallow(*values: object) -> None:
    level = list(values)
    for _ in range(MOST_NESTING):
        nests = (v.values() if isinstance(v, dict) else v for v in level if type(v) in (dict, list))
        if not (level := [inner for nest in nests for inner in nest]):  # type: ignore[attr-defined]
            return
    raise Unsound("it is nested too deeply")
